import { scale, sum } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { goodsStatus } from '@shared/goods/kinds'
import { ON_ORDER, PurchaseStatus } from '@shared/goods/purchase'
import { MAX_GOODS_LINES } from '@shared/goods/scheme'
import { MAX_AMOUNT } from '@shared/money'
import { Can } from '@shared/permissions'
import { MILLI, toMilli } from '@shared/quantity'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Day, Id, Quantity } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { requireRevision } from '../goods/store'
import type { GoodsLine } from '../goods/tables'
import { writeGoods } from '../goods/write'
import type { Db } from '../tables'
import { priceRow, readCharges, readPrices, replaceCharges, requirePurchase } from './store'

const Arrival = z.strictObject({ id: Id, quantity: Quantity, lot: Code.nullish(), expires_on: Day.nullish() })

/** Goods of another lot than a line already holds go on a line of their own, with what was still due. */
function withArrival(line: GoodsLine, arrival: z.output<typeof Arrival>, newId: () => string): GoodsLine[] {
  const milli = toMilli(arrival.quantity)
  const lot = arrival.lot === undefined ? line.lot : arrival.lot || null
  const expires_on = arrival.expires_on === undefined ? line.expires_on : arrival.expires_on
  if (line.done_milli === 0 || (lot === line.lot && expires_on === line.expires_on)) {
    return [{ ...line, lot, expires_on, done_milli: line.done_milli + milli }]
  }
  const due = Math.max(0, line.quantity_milli - line.done_milli)
  return [
    { ...line, quantity_milli: line.quantity_milli - due },
    { ...line, id: newId(), lot, expires_on, quantity_milli: due, done_milli: milli },
  ]
}

/** A discount was given on the whole order, so goods that never came take their share of it with them. */
async function shrinkDiscounts(
  tx: Db,
  context: CommandContext,
  documentId: string,
  { came, ordered }: { came: number; ordered: number },
): Promise<void> {
  if (came >= ordered) return
  const charges = (await readCharges(tx, documentId)).map((charge) =>
    charge.kind === 'discount' ? { ...charge, amount: scale(charge.amount, came, ordered) } : charge,
  )
  await replaceCharges(tx, context, documentId, charges)
}

/** More may come than was ordered: it is on the shelf, and is paid for. */
export const receive = command({
  name: 'purchases.receive',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageStock,
  input: z.strictObject({
    id: Id,
    revision: z.int().optional(),
    lines: z.array(Arrival).max(MAX_GOODS_LINES),
    /** The rest will not come. */
    is_final: z.boolean().default(false),
  }),
  async run(tx, { id, revision, lines: arrivals, is_final }, context) {
    const before = await requirePurchase(tx, context.actor, { id })
    requireRevision(context, before, revision)
    const wasClosed = !ON_ORDER.includes(before.document.status)
    if (wasClosed) context.conflict(refusal('purchasing.errors.closed'))
    // Taking it up again would bring back the goods that its cancellation took off the shelf.
    if (goodsStatus(before.document).isCancelled && before.document.done_milli > 0)
      throw refusal('purchasing.errors.closed')
    const unnamed = byId(before.lines)
    const stranger = arrivals.findIndex((arrival) => !unnamed.delete(arrival.id))
    if (stranger >= 0) throw fieldRefusal(`lines.${stranger}.id`, 'errors.invalid')
    if (arrivals.length === 0 && !(is_final && before.document.done_milli > 0)) {
      throw refusal('purchasing.errors.nothingCame')
    }

    const arrivalOf = byId(arrivals)
    const prices = await readPrices(tx, id)
    const priced = before.lines.flatMap((line) => {
      const arrival = arrivalOf.get(line.id)
      const price = prices.get(line.id) ?? 0
      return (arrival ? withArrival(line, arrival, context.newId) : [line]).map((part) => ({
        line: part,
        price,
      }))
    })
    const worth = (figure: 'done_milli' | 'quantity_milli'): number =>
      sum(priced, ({ line, price }) => scale(price, line[figure], MILLI))
    if (worth('done_milli') > MAX_AMOUNT) throw refusal('goods.errors.tooLarge')
    if (priced.length > before.lines.length) {
      await saveRows(
        tx,
        'goods_prices',
        priced.map(({ line, price }) => priceRow(line, price)),
      )
    }
    if (is_final && !wasClosed)
      await shrinkDiscounts(tx, context, id, { came: worth('done_milli'), ordered: worth('quantity_milli') })

    const lines = priced.map(({ line }, position) =>
      line.position === position ? line : { ...line, position },
    )
    const isComplete = is_final || wasClosed || lines.every((line) => line.done_milli >= line.quantity_milli)
    const status = isComplete ? PurchaseStatus.Imported : PurchaseStatus.Partial
    await writeGoods(tx, context, before, { document: { ...before.document, status }, lines })
    return { id, status }
  },
})
