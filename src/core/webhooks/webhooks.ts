import { unique } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import {
  EVENT_NEEDS,
  seesWholeShop,
  TEST_EVENT,
  WEBHOOK_EVENTS,
  type WebhookEvent,
  webAddress,
} from '@shared/integrations'
import { type Actor, Can } from '@shared/permissions'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput, text } from '../engine/fields'
import type { Db } from '../tables'
import { allowedOrigins } from './hosts'
import type { Webhook } from './tables'

/** Each one adds to the transaction of every order. */
const MAX_WEBHOOKS = 20

export const WebhookFields = z.strictObject({
  name: Name,
  url: text(2000).min(1),
  /** With none, it hears only from the automations that name it. */
  events: z.array(z.enum(WEBHOOK_EVENTS)),
})

/** A secret is encrypted before it enters a command, so that no log holds it. */
const sealed = { key_id: Id, sealed_secret: z.base64().min(1).max(1000) }

function currentKey(db: Db): Promise<{ id: string; public_key: string } | undefined> {
  return db
    .selectFrom('webhook_keys')
    .select(['id', 'public_key'])
    .where('is_current', '=', 1)
    .executeTakeFirst()
}

function requireSight(actor: Actor, events: readonly WebhookEvent[]): void {
  if (!seesWholeShop(actor)) throw refusal('integrations.errors.limitedUser')
  for (const event of events) requirePermission(actor, EVENT_NEEDS[event])
}

/** A webhook that the user may change: one that sends nothing that they may not see. */
export async function requireWebhook(db: Db, id: string, actor: Actor): Promise<Webhook> {
  const webhook = await db.selectFrom('webhooks').selectAll().where('id', '=', id).executeTakeFirst()
  if (!webhook) throw refusal('integrations.errors.webhookNotFound')
  requireSight(actor, JSON.parse(webhook.events))
  return webhook
}

async function columnsOf(
  tx: Db,
  actor: Actor,
  { name, url, events }: z.output<typeof WebhookFields>,
): Promise<Pick<Webhook, 'name' | 'url' | 'events'>> {
  requireSight(actor, events)
  const address = webAddress(url)
  if (!address) throw fieldRefusal('url', 'integrations.errors.notAnAddress')
  if (!(await allowedOrigins(tx)).has(address.origin)) {
    throw fieldRefusal('url', 'integrations.errors.hostNotAllowed', { origin: address.origin })
  }
  return { name, url: address.href, events: JSON.stringify(unique(events)) }
}

const register = command({
  name: 'webhooks.register',
  kind: 'online',
  needs: Can.ConnectServices,
  input: WebhookFields.extend(sealed),
  async run(tx, { key_id, sealed_secret, ...fields }, { actor, now, newId }) {
    const others = await tx.selectFrom('webhooks').select('id').execute()
    if (others.length >= MAX_WEBHOOKS) throw refusal('integrations.errors.tooMany', { limit: MAX_WEBHOOKS })
    const id = newId()
    const columns = await columnsOf(tx, actor, fields)
    await tx
      .insertInto('webhooks')
      .values({ ...columns, id, key_id, sealed_secret, is_paused: 0, created_by: actor.id, created_at: now })
      .execute()
    return { id }
  },
})

const update = command({
  name: 'webhooks.update',
  kind: 'online',
  needs: Can.ConnectServices,
  input: WebhookFields.extend({ id: Id }),
  async run(tx, { id, ...fields }, { actor }) {
    await requireWebhook(tx, id, actor)
    const columns = await columnsOf(tx, actor, fields)
    await tx.updateTable('webhooks').set(columns).where('id', '=', id).execute()
    return { id }
  },
})

const pause = command({
  name: 'webhooks.pause',
  kind: 'online',
  needs: Can.ConnectServices,
  input: z.strictObject({ id: Id, is_paused: z.boolean() }),
  async run(tx, { id, is_paused }, { actor }) {
    await requireWebhook(tx, id, actor)
    await tx
      .updateTable('webhooks')
      .set({ is_paused: Number(is_paused) })
      .where('id', '=', id)
      .execute()
    return { id }
  },
})

const setSecret = command({
  name: 'webhooks.setSecret',
  kind: 'online',
  needs: Can.ConnectServices,
  input: z.strictObject({ id: Id, ...sealed }),
  async run(tx, { id, ...secret }, { actor }) {
    await requireWebhook(tx, id, actor)
    await tx.updateTable('webhooks').set(secret).where('id', '=', id).execute()
    return { id }
  },
})

const remove = command({
  name: 'webhooks.remove',
  kind: 'online',
  needs: Can.ConnectServices,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    await requireWebhook(tx, id, actor)
    await tx.deleteFrom('webhook_deliveries').where('webhook_id', '=', id).execute()
    await tx.deleteFrom('webhooks').where('id', '=', id).execute()
    return { id }
  },
})

export type WebhookState = 'on' | 'paused' | 'notAllowed' | 'secretLost'

function stateOf(webhook: Webhook, allowed: ReadonlySet<string>, keyId: string | undefined): WebhookState {
  if (webhook.key_id !== keyId) return 'secretLost'
  if (webhook.is_paused) return 'paused'
  return allowed.has(new URL(webhook.url).origin) ? 'on' : 'notAllowed'
}

const list = query({
  name: 'webhooks.list',
  needs: Can.ConnectServices,
  reads: ['webhooks', 'webhook_deliveries', 'webhook_keys', 'allowed_hosts'],
  input: NoInput,
  async run(db) {
    const allowed = await allowedOrigins(db)
    const key = await currentKey(db)
    const webhooks = await db.selectFrom('webhooks').selectAll().orderBy('id').execute()
    const unsent = await db
      .selectFrom('webhook_deliveries')
      .select((row) => [
        'webhook_id',
        row.fn.countAll<number>().filterWhere('failures', '=', 0).as('waiting'),
        row.fn.countAll<number>().filterWhere('failures', '>', 0).as('failing'),
      ])
      .where('state', 'in', ['pending', 'failed'])
      .where('type', '!=', TEST_EVENT)
      .groupBy('webhook_id')
      .execute()
    return webhooks.map((webhook) => {
      const { id, name, url, events, is_paused } = webhook
      const counts = unsent.find((row) => row.webhook_id === id)
      return {
        id,
        name,
        url,
        events: JSON.parse(events) as WebhookEvent[],
        is_paused: is_paused === 1,
        state: stateOf(webhook, allowed, key?.id),
        waiting: counts?.waiting ?? 0,
        failing: counts?.failing ?? 0,
      }
    })
  },
})

const publicKey = query({
  name: 'webhooks.key',
  needs: Can.ConnectServices,
  reads: ['webhook_keys'],
  input: NoInput,
  run: async (db) => (await currentKey(db)) ?? null,
})

export const ownEntries = [register, update, pause, setSecret, remove, list, publicKey]
