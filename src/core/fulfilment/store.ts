import { sum } from '@shared/arithmetic'
import { type FeeConfig, fulfilmentFee, isDropped } from '@shared/fulfilment'
import { searchText } from '@shared/search'
import { saveRows } from '../engine/rows'
import type { Order, OrderWithItems } from '../orders/tables'
import { requireParcel } from '../reconciliation/parcels'
import type { Db } from '../tables'
import type { Fulfilment } from './tables'

/** Names of the outbox's jobs. */
export const PartnerJob = {
  Request: 'partners.request',
  SingleRequest: 'partners.singleRequest',
  Update: 'partners.update',
  Cancel: 'partners.cancel',
  SendConfirmed: 'partners.sendConfirmed',
} as const

export function findFulfilment(db: Db, id: string): Promise<Fulfilment | undefined> {
  return db.selectFrom('fulfilments').selectAll().where('id', '=', id).executeTakeFirst()
}

/** Newest first. */
export function fulfilmentsOf(db: Db, orderId: string): Promise<Fulfilment[]> {
  return db
    .selectFrom('fulfilments')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('id', 'desc')
    .execute()
}

export async function saveFulfilment(
  tx: Db,
  order: Order,
  row: Omit<Fulfilment, 'search_text' | 'is_open'>,
): Promise<void> {
  const isOver = isDropped(row.state) || row.state === 'delivered' || row.state === 'returned'
  const search_text = searchText([
    order.display_id,
    order.custom_id,
    order.bill_full_name,
    row.reference,
    row.tracking,
  ])
  await saveRows(tx, 'fulfilments', [
    { ...row, ...(isDropped(row.state) && { expected_fee: null }), is_open: Number(!isOver), search_text },
  ])
}

export function expectedFee(config: FeeConfig | undefined, { order, items }: OrderWithItems): number | null {
  if (!config) return null
  return fulfilmentFee(config, { cod: order.cod, quantity_milli: sum(items, (item) => item.quantity_milli) })
}

/** Reconciliation compares the partner's statement with this. */
export async function quoteCarriage(tx: Db, orderId: string, quote: number | null): Promise<void> {
  const { carriage } = await requireParcel(tx, orderId)
  if (carriage.quote !== quote) await saveRows(tx, 'order_carriage', [{ ...carriage, quote }])
}
