import { sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import { isService } from '@shared/combos'
import { refusal } from '@shared/failure'
import { GRADES, type Grade, type GradeCounts } from '@shared/grades'
import { Can } from '@shared/permissions'
import { fromMilli, toMilli } from '@shared/quantity'
import { z } from 'zod'
import { stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Count, Day, Id } from '../engine/fields'
import { forKeys, insertRows } from '../engine/rows'
import type { Db, Tables } from '../tables'
import { requireAwaited } from './arrival'
import { receiveParcel } from './parcel'
import { receive } from './receive'

const GradedLine = z.strictObject({
  item_id: Id,
  /** What the caller saw as received before this box. If that has changed, someone has received the box already. */
  received: Count.default(0),
  good: Count.default(0),
  damaged: Count.default(0),
  swapped: Count.default(0),
  missing: Count.default(0),
})

function milliOf(line: GradeCounts, grades: readonly Grade[]): number {
  return sum(grades, (grade) => toMilli(line[grade]))
}

/**
 * Nobody bought a piece that was swapped in a refused parcel, so it is a loss. A buyer who sends back
 * something else has kept the piece, and is not refunded for it.
 */
const WRITTEN_OFF = { parcel: ['damaged', 'swapped'], document: ['damaged'] } as const

/** Receives one box, with a grade for each piece. Pieces left ungraded are still expected. */
export const grade = command({
  name: 'returns.grade',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id, lines: z.array(GradedLine).min(1).max(2000) }),
  async run(tx, { id, lines }, context) {
    const awaited = await requireAwaited(tx, id)
    const { display_id, status, tracking, kind } = awaited
    const isOvertaken = (line: z.output<typeof GradedLine>): boolean => {
      const now = awaited.lines.find((one) => one.id === line.item_id)
      if (!now || now.received_milli === toMilli(line.received)) return false
      context.conflict(refusal('errors.changedMeanwhile'))
      return now.received_milli + milliOf(line, GRADES) > now.quantity_milli
    }
    const { obstacle } = awaited
    if (obstacle) {
      const advice = refusal(`receiving.advice.${obstacle}`, { order: display_id, status })
      if (obstacle === 'claimed' || obstacle === 'return_cancelled') throw advice
      context.conflict(advice)
    }
    // By another station's doing these pieces are on the shelf already, and they stay there once.
    if (obstacle ? obstacle !== 'delivered' : lines.some(isOvertaken)) return { id, has_any_come: true }
    if (unique(lines.map((line) => line.item_id)).length < lines.length)
      throw refusal('errors.changedMeanwhile')
    const graded = lines.map((line) => {
      const before = awaited.lines.find((one) => one.id === line.item_id)
      if (!before) throw refusal('errors.changedMeanwhile')
      if (before.received_milli + milliOf(line, GRADES) > before.quantity_milli)
        throw refusal('returns.errors.moreThanExpected', { name: before.name })
      return { line, before }
    })
    const gradedMilli = sum(lines, (line) => milliOf(line, GRADES))
    if (gradedMilli === 0) throw refusal('returns.errors.nothingCame')

    const items = graded.map(({ line, before }) => ({
      item_id: line.item_id,
      quantity: fromMilli(before.received_milli + milliOf(line, ['good', ...WRITTEN_OFF[kind]])),
      damaged: fromMilli(before.damaged_milli + milliOf(line, WRITTEN_OFF[kind])),
    }))
    const hasAnyCome =
      items.some((item) => item.quantity > 0) || awaited.lines.some((line) => line.received_milli > 0)
    const inBox = awaited.lines.filter(
      (line) => !isService(line) || items.some((item) => item.item_id === line.id),
    )
    const is_final = gradedMilli === sum(inBox, (line) => line.quantity_milli - line.received_milli)
    // Services come back with the last of the goods, unless the buyer kept some of a refused parcel.
    if (is_final && (kind === 'document' || lines.every((line) => line.missing === 0))) {
      const services = awaited.lines.filter((line) => !inBox.includes(line))
      items.push(
        ...services.map((line) => ({
          item_id: line.id,
          quantity: fromMilli(line.quantity_milli),
          damaged: 0,
        })),
      )
    }
    if (kind === 'parcel') await receiveParcel.run(tx, { order_id: id, items }, context)
    else if (hasAnyCome) await receive.run(tx, { return_id: id, items, is_final }, context)

    const receipt_id = context.newId()
    await insertRows(tx, 'return_receipts', [
      { id: receipt_id, subject_id: id, display_id, tracking, ...stamp(context) },
    ])
    await insertRows(
      tx,
      'return_receipt_lines',
      graded
        .filter(({ line }) => milliOf(line, GRADES) > 0)
        .map(({ line, before }) => ({
          id: context.newId(),
          receipt_id,
          item_id: line.item_id,
          name: before.name,
          good_milli: toMilli(line.good),
          damaged_milli: toMilli(line.damaged),
          swapped_milli: toMilli(line.swapped),
          missing_milli: toMilli(line.missing),
        })),
    )
    return { id: receipt_id, has_any_come: hasAnyCome }
  },
})

type ReceiptLine = Tables['return_receipt_lines']

function gradesOf(lines: readonly ReceiptLine[]): GradeCounts {
  const total = (grade: Grade): number => fromMilli(sum(lines, (line) => line[`${grade}_milli`]))
  return {
    good: total('good'),
    damaged: total('damaged'),
    swapped: total('swapped'),
    missing: total('missing'),
  }
}

function linesOf(db: Db, receipts: readonly { id: string }[]): Promise<ReceiptLine[]> {
  return forKeys(
    receipts.map((receipt) => receipt.id),
    (ids) => db.selectFrom('return_receipt_lines').selectAll().where('receipt_id', 'in', ids).orderBy('id'),
  )
}

/** The boxes graded on a day, newest first. */
export const receiptsOnDay = query({
  name: 'returns.receipts',
  needs: Can.ManageOrders,
  reads: ['return_receipts'],
  input: z.strictObject({ day: Day }),
  async run(db, { day }) {
    const receipts = await db
      .selectFrom('return_receipts')
      .selectAll()
      .where('business_date', '=', day)
      .orderBy('at', 'desc')
      .execute()
    const lines = await linesOf(db, receipts)
    const byReceipt = Map.groupBy(lines, (line) => line.receipt_id)
    return {
      receipts: receipts.map((receipt) => ({
        ...receipt,
        grades: gradesOf(byReceipt.get(receipt.id) ?? []),
      })),
      totals: gradesOf(lines),
    }
  },
})

/** What was found in the boxes of one refused parcel or return document. */
export const gradesOfReturn = query({
  name: 'returns.grades',
  needs: Can.ManageOrders,
  reads: ['return_receipts'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }) {
    const receipts = await db
      .selectFrom('return_receipts as receipt')
      .leftJoin('users', 'users.id', 'receipt.user_id')
      .select(['receipt.id', 'at', 'users.name as user_name'])
      .where('subject_id', '=', id)
      .orderBy('at')
      .execute()
    const byReceipt = Map.groupBy(await linesOf(db, receipts), (line) => line.receipt_id)
    return receipts.map((receipt) => ({
      ...receipt,
      lines: (byReceipt.get(receipt.id) ?? []).map((line) => ({
        id: line.id,
        name: line.name,
        grades: gradesOf([line]),
      })),
    }))
  },
})
