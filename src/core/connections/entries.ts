import { accountName } from '@shared/cashbook'
import { kindNeeds, type LoggedCall, MANAGES_CONNECTIONS, SERVICE_KINDS } from '@shared/connectors/service'
import type { Failure } from '@shared/failure'
import { may } from '@shared/permissions'
import { createTranslator } from '@shared/translator'
import { z } from 'zod'
import { bankAccounts } from '../banking/known-lines'
import { query } from '../engine/entries'
import { Id, NoInput, page } from '../engine/fields'
import { connectionCommands } from './commands'
import { activeConnections, allConnections } from './store'

/** For screens that use a connection: no secret, and no work under way. */
const active = query({
  name: 'connections.active',
  needs: 'staff',
  reads: ['connections'],
  input: z.strictObject({ kind: z.enum(SERVICE_KINDS) }),
  run: (db, { kind }) => activeConnections(db, kind),
})

const list = query({
  name: 'connections.list',
  needs: MANAGES_CONNECTIONS,
  reads: ['connections', 'connection_jobs', 'connection_polls'],
  input: NoInput,
  async run(db, _input, { actor }) {
    const connections = (await allConnections(db)).filter(({ kind }) => may(actor, kindNeeds(kind)))
    const polls = await db.selectFrom('connection_polls').select(['connection_id', 'claim']).execute()
    const cards = []
    for (const connection of connections) {
      const jobs = await db
        .selectFrom('connection_jobs')
        .select((row) => [
          row.fn.countAll<number>().filterWhere('state', '=', 'pending').as('waiting'),
          row.fn.countAll<number>().filterWhere('state', '!=', 'pending').as('stopped'),
        ])
        .where('connection_id', '=', connection.id)
        .where('state', 'in', ['pending', 'failed', 'unsure'])
        .executeTakeFirstOrThrow()
      const own = polls.filter((poll) => poll.connection_id === connection.id)
      const is_syncing = own.some((poll) => poll.claim !== null)
      cards.push({ ...connection, ...jobs, has_polls: own.length > 0, is_syncing })
    }
    return cards
  },
})

/** What a connection's form offers, to one who may not open the stock or the cash book. */
const places = query({
  name: 'connections.places',
  needs: MANAGES_CONNECTIONS,
  reads: ['warehouses', 'money_accounts'],
  input: NoInput,
  async run(db, _input, { shop }) {
    const { t } = createTranslator(shop.language)
    const warehouses = db.selectFrom('warehouses').select(['id', 'name']).where('is_closed', '=', 0)
    return {
      warehouse: await warehouses.orderBy('name').execute(),
      money_account: (await bankAccounts(db)).map((account) => ({
        id: account.id,
        name: accountName(account, t),
      })),
    }
  },
})

const activity = query({
  name: 'connections.activity',
  needs: { allOf: [MANAGES_CONNECTIONS, 'confidential'] },
  reads: ['connections', 'connection_activity', 'connection_jobs'],
  input: z.strictObject({
    id: Id.optional(),
    connection_id: Id.optional(),
    kinds: z.array(z.enum(SERVICE_KINDS)).optional(),
    only: z.enum(['problems', 'stopped']).optional(),
    ...page,
  }),
  async run(db, { id, connection_id, kinds = SERVICE_KINDS, only, offset, limit }, { actor }) {
    const allowed = kinds.filter((kind) => may(actor, kindNeeds(kind)))
    if (allowed.length === 0) return { total: 0, rows: [] }
    let chosen = db
      .selectFrom('connection_activity as line')
      .innerJoin('connections', 'connections.id', 'line.connection_id')
      .leftJoin('connection_jobs as job', 'job.id', 'line.job_id')
      .where('connections.kind', 'in', allowed)
    if (id) chosen = chosen.where('line.id', '=', id)
    if (connection_id) chosen = chosen.where('line.connection_id', '=', connection_id)
    if (only) chosen = chosen.where('line.problem', 'is not', null)
    if (only === 'stopped')
      chosen = chosen
        .where('job.state', 'in', ['failed', 'unsure'])
        .whereRef('line.at', '=', 'job.settled_at')
    const { total } = await chosen.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
    const rows = await chosen
      .selectAll('line')
      .select(['connections.name as connection_name', 'connections.service', 'connections.rests_until'])
      .select(['job.state as job_state', 'job.due_at'])
      .orderBy('line.at', 'desc')
      .orderBy('line.id', 'desc')
      .offset(offset)
      .limit(limit)
      .execute()
    return {
      total,
      rows: rows.map(({ due_at, rests_until, ...row }) => ({
        ...row,
        next_try_at: Math.max(due_at ?? 0, rests_until, row.at),
        calls: JSON.parse(row.calls) as LoggedCall[],
        failure: row.failure === null ? null : (JSON.parse(row.failure) as Failure),
      })),
    }
  },
})

export const connectionEntries = [...connectionCommands, active, list, places, activity]
