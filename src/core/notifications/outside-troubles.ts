import { changedSince } from '../engine/changes'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

// Bookings and e-invoices go out while nobody watches, so what comes back wrong must find someone.

interface Seen {
  found: { record_id: string; key?: string; label: string; warehouse_id?: string }[]
  passed: string[]
}

export async function lookAtBookings(tx: Db, { since }: { since: number }): Promise<Seen> {
  const bookings = await forKeys(await changedSince(tx, 'bookings', since), (ids) =>
    tx
      .selectFrom('bookings')
      .innerJoin('orders', 'orders.id', 'order_id')
      .select(['bookings.id', 'order_id', 'needs_attention', 'display_id', 'bill_full_name', 'warehouse_id'])
      .where('bookings.id', 'in', ids),
  )
  return {
    found: bookings
      .filter((booking) => booking.needs_attention)
      .map(({ id, order_id, display_id, bill_full_name, warehouse_id }) => ({
        record_id: order_id,
        key: id,
        label: [display_id, bill_full_name].filter(Boolean).join(' · '),
        warehouse_id,
      })),
    passed: bookings.filter((booking) => !booking.needs_attention).map(({ id }) => id),
  }
}

export async function lookAtInvoiceSendings(tx: Db, { since }: { since: number }): Promise<Seen> {
  const sendings = await forKeys(await changedSince(tx, 'invoice_sendings', since), (ids) =>
    tx
      .selectFrom('invoice_sendings as sending')
      .innerJoin('invoices', 'invoices.id', 'sending.id')
      .select(['sending.id', 'problem', 'order_number'])
      .where('sending.id', 'in', ids),
  )
  return {
    found: sendings
      .filter(({ problem }) => problem)
      .map(({ id, order_number }) => ({ record_id: id, label: order_number })),
    passed: sendings.filter(({ problem }) => !problem).map(({ id }) => id),
  }
}
