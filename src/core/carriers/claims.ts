import { isWithCarrier } from '@shared/carriers/order-news'
import { CLAIM_REASONS } from '@shared/carriers/shipment-states'
import { goodsOf, ledgerLineId, type StockLine } from '@shared/combos'
import { refusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Id, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { moveOrders } from '../orders/move'
import { orderLabel, requireOrder } from '../orders/store'
import type { OrderItem, OrderWithItems } from '../orders/tables'
import { postMovements } from '../stock/ledger'
import { movementsByDocument, outstanding, type StockDocument } from '../stock/settle'
import type { Db } from '../tables'
import { shipmentsOf } from './shipment-store'
import type { CarrierClaim } from './tables'

export function openClaimOf(db: Db, orderId: string): Promise<CarrierClaim | undefined> {
  return db
    .selectFrom('carrier_claims')
    .selectAll()
    .where('order_id', '=', orderId)
    .where('status', '=', 'open')
    .executeTakeFirst()
}

/**
 * A returned order puts its goods back, so an open claim takes them off again. The ledger then shows the
 * loss as a line of its own, with its cost, and the shelf is as it was.
 */
async function settleLoss(
  tx: Db,
  context: CommandContext,
  { order, items }: OrderWithItems,
  claim: CarrierClaim,
): Promise<void> {
  const goods = goodsOf(items)
  const lost = claim.status === 'open' && !order.is_history ? goods : []
  const lineOf = (line: StockLine<OrderItem>): string =>
    ledgerLineId(`${claim.id}:${line.sold.position}`, line)
  const document: StockDocument = {
    kind: 'adjustment',
    id: claim.id,
    number: order.display_id,
    status: order.status,
    holdings: lost.map((item) => ({
      line_id: lineOf(item),
      variation_id: item.variation_id,
      warehouse_id: order.warehouse_id,
      on_hand_milli: -item.quantity_milli,
      reserved_milli: 0,
    })),
  }
  const posted = (await movementsByDocument(tx, [document])).get(claim.id) ?? []
  const words = LOCALES[context.shop.language].carriers.claims
  const note = claim.status === 'open' ? words.reasons[claim.reason] : words.withdrawn
  const drafts = outstanding(document, posted).map((draft) => ({
    ...draft,
    origin_line_id: goods.find((item) => lineOf(item) === draft.line_id)?.id,
    document_status: null,
    note,
  }))
  await postMovements(tx, context, drafts)
}

async function writeOffParcel(
  tx: Db,
  context: CommandContext,
  found: OrderWithItems,
  claim: CarrierClaim,
): Promise<void> {
  const reason = LOCALES[context.shop.language].carriers.claims.reasons[claim.reason]
  await moveOrders(tx, context, [{ ...found, to: OrderStatus.Returned, reason }])
  await settleLoss(tx, context, found, claim)
}

/** Writes an order off as lost or damaged, and claims for it. */
export async function openClaim(
  tx: Db,
  context: CommandContext,
  found: OrderWithItems,
  terms: Pick<CarrierClaim, 'reason' | 'amount' | 'note'>,
): Promise<CarrierClaim> {
  const { id: order_id, partner_id, carrier_name, tracking } = found.order
  const claim: CarrierClaim = {
    id: context.newId('claim'),
    ...terms,
    ...{ order_id, partner_id, carrier_name, tracking },
    status: 'open',
    given_up: 0,
    ...stamp(context),
  }
  await insertRows(tx, 'carrier_claims', [claim])
  await writeOffParcel(tx, context, found, claim)
  return claim
}

/** The parcel turned up. It is with the carrier again, until staff receive it or it is delivered. */
export async function takeBackClaim(
  tx: Db,
  context: CommandContext,
  found: OrderWithItems,
  claim: CarrierClaim,
): Promise<void> {
  await tx.updateTable('carrier_claims').set({ status: 'withdrawn' }).where('id', '=', claim.id).execute()
  await settleLoss(tx, context, found, { ...claim, status: 'withdrawn' })
  if (found.order.status !== OrderStatus.Returned) return
  const reason = LOCALES[context.shop.language].carriers.claims.withdrawn
  await moveOrders(tx, context, [{ ...found, to: OrderStatus.Returning, reason }])
}

/** The news that the parcel had turned up was wrong. */
export async function reinstateClaim(
  tx: Db,
  context: CommandContext,
  found: OrderWithItems,
  claim: CarrierClaim,
): Promise<void> {
  await tx.updateTable('carrier_claims').set({ status: 'open' }).where('id', '=', claim.id).execute()
  await writeOffParcel(tx, context, found, { ...claim, status: 'open' })
}

const writeOff = command({
  name: 'shipments.writeOff',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_id: Id,
    reason: z.enum(CLAIM_REASONS),
    amount: Amount,
    note: text(500).default(''),
  }),
  async run(tx, { order_id, ...terms }, context) {
    const found = await requireOrder(tx, order_id)
    const { order } = found
    if (!isWithCarrier(order.status) || (await openClaimOf(tx, order.id))) {
      throw refusal('carriers.errors.notWithCarrier', { order: orderLabel(order) })
    }
    const shipments = await shipmentsOf(tx, order)
    if (shipments.length > 1 && shipments.some(({ state }) => state === 'delivered')) {
      throw refusal('carriers.errors.partlyDelivered')
    }
    return { id: (await openClaim(tx, context, found, terms)).id }
  },
})

const withdrawClaim = command({
  name: 'shipments.withdrawClaim',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id }),
  async run(tx, { order_id }, context) {
    const found = await requireOrder(tx, order_id)
    const claim = await openClaimOf(tx, order_id)
    if (!claim) throw refusal('carriers.errors.noOpenClaim')
    await takeBackClaim(tx, context, found, claim)
    return { id: claim.id }
  },
})

export const claimEntries = [writeOff, withdrawClaim]
