import { findService } from '@shared/connectors/catalogue'
import { kindNeeds, MANAGES_CONNECTIONS } from '@shared/connectors/service'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command } from '../engine/entries'
import { Code, Id, Name, text } from '../engine/fields'
import type { Db } from '../tables'
import { pollSoon } from './outbox'
import { findConnection, managedConnection } from './store'

const MAX_CONNECTIONS = 200

export const FieldValues = z.record(Code, text(8000))

/** Somebody has looked at it, so whatever waited for the service is tried now. */
async function rouse(tx: Db, id: string): Promise<void> {
  await tx.updateTable('connections').set({ rests_until: 0 }).where('id', '=', id).execute()
  await pollSoon(tx, id)
  await tx
    .updateTable('connection_jobs')
    .set({ due_at: 0 })
    .where('connection_id', '=', id)
    .where('due_at', 'is not', null)
    .where('problem', 'is not', null)
    .where('claim', 'is', null)
    .execute()
}

/** The second half of `connections.save`, which has checked the fields and sealed them on the authority. */
const store = command({
  name: 'connections.store',
  kind: 'online',
  needs: MANAGES_CONNECTIONS,
  conceals: ['sealed_fields'],
  input: z.strictObject({
    id: Id,
    service: Code,
    name: Name,
    is_test: z.boolean(),
    settings: FieldValues,
    sealed_fields: z.string().max(100_000),
    keeps_token: z.boolean(),
  }),
  async run(tx, { id, sealed_fields, keeps_token, ...input }, { actor, now }) {
    const service = findService(input.service)
    const earlier = await findConnection(tx, id)
    if (!service || (earlier && earlier.service !== service.id)) throw refusal('connections.errors.noService')
    requirePermission(actor, kindNeeds(service.kind))
    const { name, is_test, settings } = input
    const columns = { name, settings: JSON.stringify(settings), is_test: Number(is_test), problem: null }
    if (earlier) {
      const secrets = { sealed_fields, ...(!keeps_token && { sealed_token: null }) }
      await tx.updateTable('connections').set(columns).where('id', '=', id).execute()
      await tx.updateTable('connection_secrets').set(secrets).where('id', '=', id).execute()
      await rouse(tx, id)
      return { id }
    }
    if ((await tx.selectFrom('connections').select('id').execute()).length >= MAX_CONNECTIONS)
      throw refusal('connections.errors.tooMany', { limit: MAX_CONNECTIONS })
    const made = { id, service: service.id, kind: service.kind, created_by: actor.id, created_at: now }
    await tx
      .insertInto('connections')
      .values({ ...columns, ...made, is_paused: 0, rests_until: 0 })
      .execute()
    await tx.insertInto('connection_secrets').values({ id, sealed_fields, renewing_until: 0 }).execute()
    return { id }
  },
})

const pause = command({
  name: 'connections.pause',
  kind: 'online',
  needs: MANAGES_CONNECTIONS,
  input: z.strictObject({ id: Id, is_paused: z.boolean() }),
  async run(tx, { id, is_paused }, { actor }) {
    await managedConnection(tx, id, actor)
    await tx
      .updateTable('connections')
      .set({ is_paused: Number(is_paused) })
      .where('id', '=', id)
      .execute()
    return { id }
  },
})

const syncNow = command({
  name: 'connections.syncNow',
  kind: 'online',
  needs: MANAGES_CONNECTIONS,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    const { is_paused, name } = await managedConnection(tx, id, actor)
    if (is_paused) throw refusal('connections.errors.paused', { name })
    await rouse(tx, id)
    return { id }
  },
})

const remove = command({
  name: 'connections.remove',
  kind: 'online',
  needs: MANAGES_CONNECTIONS,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor, emit }) {
    await managedConnection(tx, id, actor)
    emit({ type: 'connections.removed', id })
    for (const table of ['connection_jobs', 'connection_polls', 'connection_activity'] as const)
      await tx.deleteFrom(table).where('connection_id', '=', id).execute()
    await tx.deleteFrom('connection_secrets').where('id', '=', id).execute()
    await tx.deleteFrom('connections').where('id', '=', id).execute()
    return { id }
  },
})

/** Sends a job that has stopped once more, or closes it. */
const decideJob = command({
  name: 'connections.decideJob',
  kind: 'online',
  needs: MANAGES_CONNECTIONS,
  input: z.strictObject({ job_id: Id, decision: z.enum(['retry', 'drop']) }),
  async run(tx, { job_id, decision }, { actor, now }) {
    const job = await tx.selectFrom('connection_jobs').selectAll().where('id', '=', job_id).executeTakeFirst()
    if (!job) throw refusal('connections.errors.jobNotFound')
    await managedConnection(tx, job.connection_id, actor)
    if (job.state !== 'failed' && job.state !== 'unsure') throw refusal('connections.errors.jobNotStopped')
    await tx
      .updateTable('connection_jobs')
      .set(
        decision === 'retry'
          ? { state: 'pending', due_at: 0, failures: 0, settled_at: null }
          : { state: 'cancelled', settled_at: now },
      )
      .where('id', '=', job_id)
      .execute()
    return { job_id }
  },
})

export const connectionCommands = [store, pause, syncNow, remove, decideJob]
