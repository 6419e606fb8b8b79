import { DELIVERY_CALL_TABS, type DeliveryCallTab, delayMs } from '@shared/calls'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { searchText, searchWords } from '@shared/search'
import { z } from 'zod'
import { query } from '../engine/entries'
import { page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { searchable } from '../engine/word-search'
import { readSettings } from '../shop/settings'

/** Parcels that are still out and could not be delivered, the longest waiting first. A new failure needs a new call. */
export const failedDeliveries = query({
  name: 'calls.failedDeliveries',
  needs: Can.ManageOrders,
  reads: ['order_deliveries', 'delivery_calls', 'orders', 'shop_settings'],
  input: z.strictObject({
    tab: z.enum(DELIVERY_CALL_TABS).default('due'),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { tab, search, offset, limit }, context) {
    const parcels = await db
      .selectFrom('order_deliveries as delivery')
      .crossJoin('orders')
      .select(['orders.id', 'display_id', 'bill_full_name', 'bill_phone_number', 'full_address', 'cod'])
      .select(['carrier_name', 'tracking', 'state_at as failed_at', 'delivery.note as reason'])
      .where('state', '=', 'undeliverable')
      .whereRef('orders.id', '=', 'delivery.id')
      .where('status', '=', OrderStatus.Shipped)
      .orderBy('state_at')
      .orderBy('delivery.id')
      .execute()
    const calls = await forKeys(
      parcels.map(({ id }) => id),
      (ids) =>
        db
          .selectFrom('delivery_calls')
          .select(['order_id', 'outcome', 'note', 'at'])
          .where('order_id', 'in', ids)
          .orderBy('at'),
    )
    const callsOf = Map.groupBy(calls, (call) => call.order_id)
    const delay = delayMs((await readSettings(db)).telesales_config)
    const words = searchWords(search)
    const found = parcels
      .filter(({ display_id, bill_full_name, bill_phone_number, tracking }) => {
        const known = searchText([
          display_id,
          bill_full_name,
          searchable(bill_phone_number, context),
          tracking,
        ])
        return words.every((word) => known.includes(word))
      })
      .map((parcel) => {
        const made = callsOf.get(parcel.id) ?? []
        const last_call = made.at(-1) ?? null
        const since = last_call && last_call.at >= parcel.failed_at ? last_call : undefined
        const again_at = since?.outcome === 'no_answer' ? since.at + delay : null
        const ifCalled = again_at === null ? 'done' : 'waiting'
        const standing: DeliveryCallTab =
          !since || (again_at !== null && again_at <= context.now) ? 'due' : ifCalled
        return { ...parcel, standing, attempts: made.length, last_call, again_at }
      })
    const inTab = (one: DeliveryCallTab): typeof found => found.filter(({ standing }) => standing === one)
    return {
      rows: inTab(tab).slice(offset, offset + limit),
      total: inTab(tab).length,
      counts: DELIVERY_CALL_TABS.map((one) => ({ tab: one, count: inTab(one).length })),
    }
  },
})
