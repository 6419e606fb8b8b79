import { fieldRefusal } from '@shared/failure'
import { originOf, webAddress } from '@shared/integrations'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import type { Db } from '../tables'

export async function allowedOrigins(db: Db): Promise<Set<string>> {
  const hosts = await db.selectFrom('allowed_hosts').select('origin').execute()
  return new Set(hosts.map((host) => host.origin))
}

const allow = command({
  name: 'allowedHosts.add',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ address: text(2000).min(1) }),
  async run(tx, { address }, { actor, now }) {
    const origin = originOf(address)
    if (!origin) throw fieldRefusal('address', 'integrations.errors.notAnAddress')
    const id = naturalId('allowed host', origin)
    await tx
      .insertInto('allowed_hosts')
      .values({ id, origin, created_by: actor.id, created_at: now })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute()
    return { id, origin }
  },
})

const remove = command({
  name: 'allowedHosts.remove',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('allowed_hosts').where('id', '=', id).execute()
    return { id }
  },
})

const list = query({
  name: 'allowedHosts.list',
  needs: Can.ConnectServices,
  reads: ['allowed_hosts', 'webhooks', 'users'],
  input: NoInput,
  async run(db) {
    const webhooks = await db.selectFrom('webhooks').select(['name', 'url']).orderBy('id').execute()
    const hosts = await db
      .selectFrom('allowed_hosts as host')
      .leftJoin('users', 'users.id', 'host.created_by')
      .select(['host.id', 'host.origin', 'host.created_at', 'users.name as user_name'])
      .orderBy('host.origin')
      .execute()
    return hosts.map((host) => ({
      ...host,
      webhooks: webhooks.filter(({ url }) => webAddress(url)?.origin === host.origin).map(({ name }) => name),
    }))
  },
})

export const hostEntries = [allow, remove, list]
