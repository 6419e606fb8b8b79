import { CALL_DIRECTIONS, CALL_TYPES, MAX_CALL_SECONDS } from '@shared/calls'
import { fieldRefusal, Refusal, refusal } from '@shared/failure'
import { type Actor, Can } from '@shared/permissions'
import { sql } from 'kysely'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Code, Day, Id, page, text } from '../engine/fields'
import { holdsWords } from '../engine/word-search'
import { requireOrder } from '../orders/store'
import { typedPhone } from '../shop/typed-phone'
import type { Db } from '../tables'
import { linesInSight, readLines, requireLinesInSight } from './lines'
import { type Linked, phonesOf, withLinks } from './links'
import {
  BLANK_CALL,
  Instant,
  keepRecording,
  orderInMind,
  Recording,
  remindOfMissed,
  saveCall,
} from './record-store'
import type { CallRecord } from './tables'

export interface CallRow extends Omit<CallRecord, 'search_text' | 'record_file' | 'recording_type'>, Linked {
  line_name: string
  has_recording: boolean
}

const MAY_BE_AHEAD_MS = 300_000

/** A recording's address may hold its key, or the caller's number, so it is never given out. */
async function rowsOf(db: Db, calls: readonly CallRecord[]): Promise<CallRow[]> {
  const lines = await db.selectFrom('phone_lines').select(['id', 'name']).execute()
  const rows = calls.map(({ search_text: _searchText, record_file, recording_type, ...call }) => ({
    ...call,
    line_name: lines.find(({ id }) => id === call.line_id)?.name ?? '',
    has_recording: Boolean(record_file || recording_type),
  }))
  return withLinks(db, rows, (row) => row.user_id)
}

const callPage = query({
  name: 'calls.page',
  needs: 'staff',
  reads: ['call_records', 'phone_lines', 'phone_line_users'],
  input: z.strictObject({
    ...z
      .object({ from: Day, to: Day, line_id: Id, user_id: Id, order_id: Id, customer_id: Id, id: Id })
      .partial().shape,
    direction: z.enum(CALL_DIRECTIONS).optional(),
    type: z.enum(CALL_TYPES).optional(),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { from, to, customer_id, search, offset, limit, ...chosen }, context) {
    const lines = await requireLinesInSight(db, context.actor)
    let found = db
      .selectFrom('call_records')
      .where(holdsWords(search, context))
      .where((row) => row.and(chosen))
    if (lines) found = found.where('line_id', 'in', lines)
    if (customer_id) found = found.where('phone', 'in', await phonesOf(db, customer_id))
    if (from) found = found.where('business_date', '>=', from)
    if (to) found = found.where('business_date', '<=', to)
    const figures = await found
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .select(sql<number>`count(case when type = 'answered' then 1 end)`.as('answered'))
      .select(sql<number>`coalesce(sum(duration), 0)`.as('duration'))
      .executeTakeFirstOrThrow()
    const latest = found
      .selectAll()
      .orderBy('business_date', 'desc')
      .orderBy('created_time', 'desc')
      .orderBy('id', 'desc')
    return { ...figures, rows: await rowsOf(db, await latest.limit(limit).offset(offset).execute()) }
  },
})

/** For changing a call: the one who made it, and whoever may see its line's log. */
async function requireCall(db: Db, actor: Actor, id: string): Promise<CallRecord> {
  const call = await db.selectFrom('call_records').selectAll().where('id', '=', id).executeTakeFirst()
  if (!call) throw refusal('errors.changedMeanwhile')
  const lines = await linesInSight(db, actor)
  if (lines && call.user_id !== actor.id && !lines.includes(call.line_id ?? ''))
    throw new Refusal({ permission: 'admin', user_has_permission: false })
  return call
}

async function refuseOthersLine(db: Db, { actor }: CommandContext, lineId: string | null): Promise<void> {
  if (!lineId) return
  const line = (await readLines(db)).find(({ id }) => id === lineId)
  if (!line || !(actor.is_admin || line.users.some(({ user_id }) => user_id === actor.id)))
    throw fieldRefusal('line_id', 'calls.errors.notYourLine')
}

const enter = command({
  name: 'calls.enter',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    direction: z.enum(CALL_DIRECTIONS),
    type: z.enum(CALL_TYPES),
    /** The default is the order's. */
    phone: Code.optional(),
    order_id: Id.optional(),
    line_id: Id.nullable().default(null),
    created_time: Instant.optional(),
    duration: z.int().min(0).max(MAX_CALL_SECONDS).default(0),
    note: text(1000).default(''),
  }),
  async run(tx, input, context) {
    const { created_time = context.now } = input
    if (created_time > context.now + MAY_BE_AHEAD_MS)
      throw fieldRefusal('created_time', 'calls.errors.inTheFuture')
    await refuseOthersLine(tx, context, input.line_id)
    const order = input.order_id ? (await requireOrder(tx, input.order_id)).order : undefined
    const phone = typedPhone(input.phone ?? '', context.shop, 'phone') || order?.bill_phone_number
    if (!phone) throw fieldRefusal('phone', 'calls.errors.needsPhone')
    const order_id = order?.id ?? (await orderInMind(tx, phone, created_time))
    const made = { id: context.newId('call'), user_id: context.actor.id, origin: 'staff' } as const
    const call = { ...BLANK_CALL, ...input, ...made, phone, order_id, created_time }
    await saveCall(tx, context, call)
    await remindOfMissed(tx, context, call)
    return { id: call.id }
  },
})

const annotate = command({
  name: 'calls.annotate',
  kind: 'request',
  needs: 'staff',
  input: z.strictObject({ id: Id, note: text(1000) }),
  async run(tx, { id, note }, context) {
    await saveCall(tx, context, { ...(await requireCall(tx, context.actor, id)), note })
    return { id }
  },
})

/** A recording is evidence, so one that a call has is never replaced by hand. */
const attach = command({
  name: 'calls.attachRecording',
  kind: 'online',
  needs: 'staff',
  conceals: ['recording'],
  input: z.strictObject({ id: Id, recording: Recording }),
  async run(tx, { id, recording }, { actor }) {
    const { record_file, recording_type } = await requireCall(tx, actor, id)
    if (record_file || recording_type) throw refusal('calls.errors.hasRecording')
    await keepRecording(tx, id, recording)
    return { id }
  },
})

const remove = command({
  name: 'calls.remove',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('call_recordings').where('id', '=', id).execute()
    await tx.deleteFrom('call_records').where('id', '=', id).execute()
    return { id }
  },
})

export const logEntries = [callPage, enter, annotate, attach, remove] as const
