import { fieldRefusal } from '@shared/failure'
import { TransferStatus } from '@shared/goods/transfer'
import { allDone, type GoodsRules, lineHolding } from '../goods/rules'
import type { Goods } from '../goods/tables'
import type { Holding } from '../stock/settle'

function hasLeft({ document: { status } }: Goods): boolean {
  return status === TransferStatus.Shipping || status === TransferStatus.Received
}

function departures({ document, lines }: Goods): Holding[] {
  return lines.map((line) => lineHolding(line, document.warehouse_id, { onHand: -line.quantity_milli }))
}

function arrivals({ document: { to_warehouse_id }, lines }: Goods): Holding[] {
  if (!to_warehouse_id) return []
  return lines.map((line) => lineHolding(line, to_warehouse_id, { onHand: line.done_milli }))
}

/** A line's quantity is what left, and `done` what arrived. The rest is in transit, or once received, lost. */
export const transferRules: GoodsRules = {
  holdings: (goods) => (hasLeft(goods) ? [...departures(goods), ...arrivals(goods)] : []),

  // Goods reach one warehouse only after leaving the other, so that they carry their cost and lots across.
  passesThrough: (before, after) => (hasLeft(before) === hasLeft(after) ? undefined : departures(after)),

  async check(_tx, { document: { warehouse_id, to_warehouse_id } }) {
    if (!to_warehouse_id) throw fieldRefusal('to_warehouse_id', 'transfers.errors.noDestination')
    if (to_warehouse_id === warehouse_id) throw fieldRefusal('to_warehouse_id', 'transfers.errors.samePlace')
  },

  beforeMove: async (_tx, _before, after) =>
    after.document.status === TransferStatus.Received ? allDone(after) : after,
}
