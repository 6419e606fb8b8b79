import { CALL_DIRECTIONS, CALL_TYPES, MAX_CALL_SECONDS } from '@shared/calls'
import { defined } from '@shared/collections'
import type { Message } from '@shared/failure'
import { webAddress } from '@shared/integrations'
import { normalizePhone } from '@shared/phone'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Code, says, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { changesOf } from '../imports/changes'
import { differences, isEmpty, type Outcome } from '../imports/documents'
import { findByReference } from '../orders/store'
import { type RowPlan, settleRows } from '../record-imports/rows'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { hotlineKey, type Line, readLines } from './lines'
import {
  BLANK_CALL,
  type CallFacts,
  Instant,
  keepRecording,
  orderInMind,
  Recording,
  remindOfMissed,
  saveCall,
} from './record-store'
import type { CallRecord } from './tables'

const Time = z.union([Instant, z.iso.datetime({ offset: true })], says('calls.errors.notATime'))

/** A call as a phone system or its file tells of it. What is left out stays as it is. */
export const ReportedCall = z.strictObject({
  custom_id: Code.optional(),
  direction: z.enum(CALL_DIRECTIONS),
  /** The default is `answered` if it has a duration or an `answered_time`, and otherwise `missed`. */
  type: z.enum(CALL_TYPES).optional(),
  phone: Code.min(1),
  /** The line's number, or its name. */
  hotline: text(250).optional(),
  /** The employee's extension on that line, or their name. */
  extension: text(250).optional(),
  created_time: Time,
  answered_time: Time.optional(),
  duration: z.int().min(0).max(MAX_CALL_SECONDS).optional(),
  record_file: z
    .string()
    .max(2000)
    .refine((address) => webAddress(address) !== undefined, says('integrations.errors.notAnAddress'))
    .optional(),
  sip_type: Code.optional(),
  /** An order's number, outside id or tracking code. */
  order: Code.optional(),
  note: text(1000).optional(),
})
type ReportedCall = z.output<typeof ReportedCall>

interface Known {
  shop: Shop
  lines: Line[]
  users: { id: string; name: string }[]
}

async function knownIn(db: Db, shop: Shop): Promise<Known> {
  const lines = (await readLines(db)).filter(({ is_removed }) => !is_removed)
  return { shop, lines, users: await db.selectFrom('users').select(['id', 'name']).execute() }
}

function theOnly<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined
}

/** An extension alone names the line too, where only one line has it. */
function whoseCall(
  { hotline, extension }: ReportedCall,
  { shop, lines, users }: Known,
): { line?: Line; user_id?: string } {
  const hasExtension = (user: Line['users'][number]): boolean =>
    Boolean(extension) && user.extension === extension
  const line = hotline
    ? lines.find(
        (one) =>
          codeKey(one.name) === codeKey(hotline) ||
          (one.hotline && hotlineKey(one.hotline, shop) === hotlineKey(hotline, shop)),
      )
    : theOnly(lines.filter((one) => one.users.some(hasExtension)))
  const named = theOnly(users.filter(({ name }) => codeKey(name) === codeKey(extension ?? '')))
  return { line, user_id: line?.users.find(hasExtension)?.user_id ?? named?.id }
}

/** A call without an id of its own is also known by its second, so an exported log imports again unchanged. */
function storedCall(
  db: Db,
  id: string,
  alike?: Pick<CallRecord, 'phone' | 'direction' | 'created_time'>,
): Promise<CallRecord | undefined> {
  const calls = db.selectFrom('call_records').selectAll().orderBy('id')
  if (!alike) return calls.where('id', '=', id).executeTakeFirst()
  return calls
    .where('phone', '=', alike.phone)
    .where('direction', '=', alike.direction)
    .where((row) => row.between('created_time', alike.created_time - 999, alike.created_time + 999))
    .executeTakeFirst()
}

/** A line, employee or order that is not known is a warning: the call happened all the same. */
async function planCall(
  db: Db,
  known: Known,
  reported: ReportedCall,
  origin: CallFacts['origin'],
): Promise<RowPlan & { call: CallFacts }> {
  const { hotline, extension, order: reference, ...told } = reported
  const { line, user_id } = whoseCall(reported, known)
  const order = reference ? theOnly(await findByReference(db, reference)) : undefined
  const messages: Message[] = []
  if (hotline && !line) messages.push({ message_code: 'calls.warnings.unknownLine', params: { hotline } })
  if (extension && !user_id)
    messages.push({ message_code: 'calls.warnings.unknownExtension', params: { extension } })
  if (reference && !order)
    messages.push({ message_code: 'calls.warnings.unknownOrder', params: { order: reference } })

  const phone = normalizePhone(told.phone, known.shop.country_code) || told.phone
  const created_time = new Date(told.created_time).getTime()
  const answered_time = told.answered_time === undefined ? undefined : new Date(told.answered_time).getTime()
  const type = told.type ?? (told.duration || answered_time ? 'answered' : undefined)
  const required = { phone, created_time, direction: told.direction }
  const said = {
    ...defined({ ...told, type, answered_time, line_id: line?.id, user_id, order_id: order?.id }),
    ...required,
  }
  const id = told.custom_id
    ? naturalId('call', told.custom_id, phone)
    : naturalId('call', created_time, phone, told.direction)
  const before = await storedCall(db, id, told.custom_id ? undefined : required)
  const call: CallFacts = {
    ...(before ?? {
      ...BLANK_CALL,
      id,
      origin,
      type: 'missed',
      sip_type: line?.sip_type ?? '',
      order_id: await orderInMind(db, phone, created_time),
    }),
    ...said,
    ...(before && !told.custom_id && { created_time: before.created_time }),
  }
  const write: RowPlan['write'] = (tx, context) => saveCall(tx, context, call)
  if (!before) return { verdict: 'created', messages, call, write }
  if (isEmpty(differences<CallFacts>(before, call))) return { verdict: 'unchanged', messages, call }
  const { duration, record_file, note } = call
  return {
    verdict: 'updated',
    messages,
    call,
    write,
    changes: changesOf(before, { duration, record_file, note }),
  }
}

async function settle(
  db: Db,
  shop: Shop,
  documents: readonly ReportedCall[],
  context?: CommandContext,
): Promise<Outcome[]> {
  const known = await knownIn(db, shop)
  const plan = async (document: ReportedCall): Promise<RowPlan> => {
    const { call: _call, ...planned } = await planCall(db, known, document, 'file')
    return planned
  }
  return settleRows(db, documents, plan, context)
}

const Batch = z.strictObject({ documents: z.array(ReportedCall) })

const previewCalls = query({
  name: 'imports.previewCalls',
  needs: 'admin',
  lane: 'files',
  reads: ['call_records'],
  input: Batch,
  run: (db, { documents }, { shop }) => settle(db, shop, documents),
})

export const recordCalls = command({
  name: 'imports.recordCalls',
  kind: 'fact',
  needs: 'admin',
  input: Batch,
  run: (tx, { documents }, context) => settle(tx, context.shop, documents, context),
})

/** Posting a call again updates it, so a system may send it when it ends and again once its recording is ready. */
const post = command({
  name: 'calls.post',
  kind: 'online',
  needs: 'admin',
  public: true,
  conceals: ['recording'],
  input: ReportedCall.extend({ custom_id: Code.min(1), recording: Recording.optional() }),
  async run(tx, { recording, ...reported }, context) {
    const { call, verdict, messages, write } = await planCall(
      tx,
      await knownIn(tx, context.shop),
      reported,
      'system',
    )
    await write?.(tx, context)
    if (recording) await keepRecording(tx, call.id, recording)
    if (verdict === 'created') await remindOfMissed(tx, context, call)
    const { id, line_id, user_id, order_id } = call
    return { id, is_new: verdict === 'created', line_id, user_id, order_id, warnings: messages }
  },
})

export const reportedEntries = [previewCalls, recordCalls, post] as const
