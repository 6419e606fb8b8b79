import { audioTypeOf } from '@shared/audio'
import { MAX_RECORDING_BYTES } from '@shared/calls'
import { businessDate, DAY_MS } from '@shared/dates'
import { fieldRefusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { isAllDigits } from '@shared/phone'
import { searchText } from '@shared/search'
import { z } from 'zod'
import { ownersOf } from '../customers/store'
import type { CommandContext } from '../engine/context'
import { says } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { readLines } from './lines'
import { remindToCall } from './reminder-store'
import type { CallRecord } from './tables'

/** A call is taken to be about its customer's latest order, if that is no older. */
const ORDER_IN_MIND_MS = 14 * DAY_MS

/** UTC milliseconds, from the year 2000 to 2100, so that seconds are never taken for them. */
export const Instant = z
  .int()
  .refine((at) => at >= Date.UTC(2000, 0) && at < Date.UTC(2100, 0), says('calls.errors.notATime'))

export const Recording = z
  .base64()
  .min(1)
  .max(Math.ceil(MAX_RECORDING_BYTES / 3) * 4, says('calls.errors.recordingTooLarge'))

export type CallFacts = Omit<CallRecord, 'business_date' | 'search_text'>

export const BLANK_CALL = {
  custom_id: null,
  line_id: null,
  order_id: null,
  user_id: null,
  answered_time: null,
  duration: 0,
  record_file: '',
  recording_type: null,
  sip_type: '',
  note: '',
} satisfies Partial<CallFacts>

export function saveCall(tx: Db, { shop }: CommandContext, call: CallFacts): Promise<void> {
  const business_date = businessDate(call.created_time, shop.timezone)
  return saveRows(tx, 'call_records', [
    { ...call, business_date, search_text: searchText([call.phone, call.custom_id, call.note]) },
  ])
}

export async function orderInMind(db: Db, phone: string, at: number): Promise<string | null> {
  const customer = (await ownersOf(db, 'phone', [phone])).get(phone)
  if (!customer) return null
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('customer_id', '=', customer.id)
    .where((row) => row.between('inserted_at', at - ORDER_IN_MIND_MS, at))
    .orderBy('inserted_at', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst()
  return order?.id ?? null
}

export async function keepRecording(tx: Db, id: string, base64: string): Promise<void> {
  const recording_type = audioTypeOf(base64)
  if (!recording_type) throw fieldRefusal('recording', 'calls.errors.notAudio')
  await saveRows(tx, 'call_recordings', [{ id, base64 }])
  await tx.updateTable('call_records').set({ recording_type }).where('id', '=', id).execute()
}

/** Someone rang the shop in the last day, and nobody spoke to them. */
export async function remindOfMissed(tx: Db, context: CommandContext, call: CallFacts): Promise<void> {
  const { direction, type, phone, created_time } = call
  if (
    direction !== 'inbound' ||
    type === 'answered' ||
    created_time < context.now - DAY_MS ||
    !isAllDigits(phone)
  )
    return
  const name = (await ownersOf(tx, 'phone', [phone])).get(phone)?.name
  await remindToCall(tx, context, {
    phone,
    name,
    note: LOCALES[context.shop.language].calls.log.missedNote,
    due_at: context.now,
  })
}

/** Logs a call whose outcome staff noted, on their line. A line with a phone system is left to report its own calls. */
export async function logOwnCall(
  tx: Db,
  context: CommandContext,
  call: Pick<CallRecord, 'phone' | 'order_id' | 'type' | 'note'>,
): Promise<void> {
  const { actor, now } = context
  const own = (await readLines(tx)).filter(({ users }) => users.some(({ user_id }) => user_id === actor.id))
  if (!call.phone || own.some(({ sip_type }) => sip_type)) return
  await saveCall(tx, context, {
    ...BLANK_CALL,
    ...call,
    id: context.newId('call'),
    line_id: own[0]?.id ?? null,
    user_id: actor.id,
    direction: 'outbound',
    created_time: now,
    origin: 'staff',
  })
}
