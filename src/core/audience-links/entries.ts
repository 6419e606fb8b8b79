import { isEmail } from '@shared/contact'
import { refusal } from '@shared/failure'
import { seesWholeShop } from '@shared/integrations'
import { type Actor, Can } from '@shared/permissions'
import { sql } from 'kysely'
import { z } from 'zod'
import { requireAudience } from '../audiences/entries'
import { enqueueJobs } from '../connections/outbox'
import { requireConnection } from '../connections/store'
import { allOf, conditionsOf } from '../customers/filter'
import { command, query } from '../engine/entries'
import { Id, NoInput, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import type { AudienceLink } from './tables'

/** The most that Mailchimp takes in one call. */
export const MEMBERS_AT_ONCE = 500

const NEEDS = [Can.ConnectServices, Can.ViewCustomers] as const
const Emails = z.array(text(320)).max(MEMBERS_AT_ONCE).default([])
export const Members = z.array(z.strictObject({ email: text(320), name: text(250) })).max(MEMBERS_AT_ONCE)
export type Member = z.output<typeof Members>[number]

async function requireLink(db: Db, id: string, actor: Actor): Promise<AudienceLink> {
  if (!seesWholeShop(actor)) throw refusal('integrations.errors.limitedUser')
  const link = await db.selectFrom('audience_links').selectAll().where('id', '=', id).executeTakeFirst()
  if (!link) throw refusal('customers.errors.audienceNotFound')
  return link
}

const link = command({
  name: 'audienceLinks.add',
  kind: 'online',
  needs: NEEDS,
  input: z.strictObject({ connection_id: Id, audience_id: Id }),
  async run(tx, { connection_id, audience_id }, { actor }) {
    if (!seesWholeShop(actor)) throw refusal('integrations.errors.limitedUser')
    await requireConnection(tx, connection_id, 'audience')
    const { name } = await requireAudience(tx, audience_id)
    const id = naturalId('audience link', connection_id, audience_id)
    await tx
      .insertInto('audience_links')
      .values({ id, connection_id, audience_id, tag: name.slice(0, 100), compared_at: null })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute()
    return { id }
  },
})

/** What the service already has stays there. */
const unlink = command({
  name: 'audienceLinks.remove',
  kind: 'online',
  needs: NEEDS,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    await requireLink(tx, id, actor)
    await tx.deleteFrom('audience_members').where('link_id', '=', id).execute()
    await tx.deleteFrom('audience_links').where('id', '=', id).execute()
    return { id }
  },
})

/** An audience is worked out from indexes that only a desktop has, so a desktop asks this and queues the answer. */
const changes = query({
  name: 'audienceLinks.changes',
  needs: NEEDS,
  lane: 'reports',
  reads: [],
  input: z.strictObject({ id: Id }),
  async run(db, { id }, context) {
    const { audience_id } = await requireLink(db, id, context.actor)
    const { filter } = await requireAudience(db, audience_id)
    const { rows } = await sql<Member>`
      select lower(email) as email, name from customers
      where email != '' and id in (select customer_id from customer_index where ${allOf(conditionsOf(filter, context))})
      order by id desc`.execute(db)
    const members = new Map(
      rows.filter(({ email }) => isEmail(email)).map((member) => [member.email, member]),
    )
    const given = await db.selectFrom('audience_members').select('email').where('link_id', '=', id).execute()
    const remove = given.map(({ email }) => email).filter((email) => !members.has(email))
    for (const { email } of given) members.delete(email)
    return { add: [...members.values()], remove }
  },
})

const queue = command({
  name: 'audienceLinks.queue',
  kind: 'online',
  needs: NEEDS,
  conceals: ['add', 'remove'],
  input: z.strictObject({ id: Id, add: Members.default([]), remove: Emails }),
  async run(tx, { id, add, remove }, context) {
    const { connection_id, tag } = await requireLink(tx, id, context.actor)
    await requireConnection(tx, connection_id, 'audience')
    await tx.updateTable('audience_links').set({ compared_at: context.now }).where('id', '=', id).execute()
    if (add.length + remove.length === 0) return { id }
    // The same change, asked for again while it waits, is one job.
    const key = naturalId(id, JSON.stringify([add, remove]))
    const job = { connection_id, type: 'audiences.push', key, subject: tag, subject_id: id }
    await enqueueJobs(tx, context, [
      { ...job, payload: { link_id: id, tag, add, remove }, whenKnown: 'again' },
    ])
    return { id }
  },
})

const record = command({
  name: 'audienceLinks.record',
  kind: 'online',
  needs: 'admin',
  conceals: ['added', 'refused', 'removed'],
  input: z.strictObject({ id: Id, added: Emails, refused: Emails, removed: Emails }),
  async run(tx, { id, added, refused, removed }) {
    if (!(await tx.selectFrom('audience_links').select('id').where('id', '=', id).executeTakeFirst()))
      return { id }
    const idOf = (email: string): string => naturalId(id, email)
    const rows = [...added, ...refused].map((email) => ({
      id: idOf(email),
      link_id: id,
      email,
      is_refused: Number(refused.includes(email)),
    }))
    await saveRows(tx, 'audience_members', rows)
    await forKeys(removed.map(idOf), (ids) => tx.deleteFrom('audience_members').where('id', 'in', ids))
    return { id }
  },
})

/** Those whose audience and connection still exist. */
const list = query({
  name: 'audienceLinks.list',
  needs: NEEDS,
  reads: ['audience_links', 'audience_members', 'audiences', 'connections'],
  input: NoInput,
  run: (db) =>
    db
      .selectFrom('audience_links as link')
      .innerJoin('audiences', 'audiences.id', 'link.audience_id')
      .innerJoin('connections', 'connections.id', 'link.connection_id')
      .selectAll('link')
      .select(['audiences.name', 'connections.is_paused'])
      .select((outer) =>
        (['tagged', 'refused'] as const).map((kind, is_refused) =>
          outer
            .selectFrom('audience_members')
            .select((row) => row.fn.countAll<number>().as('count'))
            .whereRef('link_id', '=', 'link.id')
            .where('is_refused', '=', is_refused)
            .as(kind),
        ),
      )
      .orderBy('audiences.name')
      .execute(),
})

export const audienceLinkEntries = [link, unlink, changes, queue, record, list]
