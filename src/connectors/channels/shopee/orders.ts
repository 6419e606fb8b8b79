import { sum } from '@shared/arithmetic'
import { chunks } from '@shared/collections'
import { OrderSource } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { z } from 'zod'
import type { Link } from '../../frame/types'
import type { ReadOrder, SaidDocument, SaidLine, SaidOrder } from '../channel'
import { type Money, valueOfLines } from '../money'
import {
  type Checked,
  convert,
  Figure,
  joinWords,
  listOf,
  ordersOf,
  RemoteId,
  rawsOf,
  Seconds,
  statusWithReturns,
  Text,
} from '../shapes'
import { askShop } from './api'

const AT_ONCE = 50
const FIELDS =
  'buyer_username,recipient_address,item_list,note,package_list,shipping_carrier,pickup_done_time,fulfillment_flag'

/** A cancellation or a return that is only asked for leaves the order as it is. Any other status is taken for new. */
const STATUSES: Record<string, number> = {
  INVOICE_PENDING: OrderStatus.Confirmed,
  READY_TO_SHIP: OrderStatus.Confirmed,
  PROCESSED: OrderStatus.Confirmed,
  RETRY_SHIP: OrderStatus.Confirmed,
  SHIPPED: OrderStatus.Shipped,
  TO_CONFIRM_RECEIVE: OrderStatus.Delivered,
  TO_RETURN: OrderStatus.Delivered,
  COMPLETED: OrderStatus.Delivered,
  CANCELLED: OrderStatus.Canceled,
}
const BOOKED = ['PROCESSED', 'RETRY_SHIP', 'SHIPPED', 'TO_CONFIRM_RECEIVE', 'TO_RETURN', 'COMPLETED']

const Order = z.object({
  order_sn: RemoteId,
  order_status: z.string(),
  currency: z.string(),
  create_time: Seconds,
  update_time: Seconds,
  pickup_done_time: z.int().nullish(),
  fulfillment_flag: Text,
  shipping_carrier: Text,
  message_to_seller: Text,
  note: Text,
  buyer_username: Text,
  recipient_address: z.object({ name: Text, phone: Text, full_address: Text }).nullish(),
  package_list: listOf(z.object({ package_number: Text, logistics_status: Text })),
  item_list: z.array(
    z.object({
      item_id: RemoteId,
      model_id: RemoteId,
      item_name: Text,
      item_sku: Text,
      model_name: Text,
      model_sku: Text,
      promotion_type: Text,
      model_quantity_purchased: z.int(),
      cancelled_qty: z.int().nullish(),
      returned_qty: z.int().nullish(),
      model_original_price: Figure,
      model_discounted_price: Figure,
    }),
  ),
})

const Income = z.object({
  voucher_from_seller: Figure,
  voucher_from_shopee: Figure,
  commission_fee: Figure,
  service_fee: Figure,
  seller_transaction_fee: Figure,
  items: listOf(z.object({ discounted_price: Figure })),
})

export type ShopeeOrder = z.output<typeof Order>
type Income = z.output<typeof Income>

export async function findOrders(link: Link, numbers: readonly string[]): Promise<Checked<ShopeeOrder>[]> {
  const query = {
    order_sn_list: numbers.join(','),
    response_optional_fields: FIELDS,
    request_order_status_pending: true,
  }
  return (
    await askShop(
      link,
      'order/get_order_detail',
      { query },
      z.object({ order_list: ordersOf(Order, 'order_sn') }),
    )
  ).order_list
}

/** By package number. A package that has none yet is left out. */
export async function trackingOf(link: Link, orders: readonly ShopeeOrder[]): Promise<Map<string, string>> {
  const Found = z.object({ success_list: listOf(z.object({ package_number: Text, tracking_number: Text })) })
  const tracking = new Map<string, string>()
  const packages = orders.flatMap((order) =>
    order.package_list.map(({ package_number }) => ({ package_number })),
  )
  for (const package_list of chunks(packages, AT_ONCE)) {
    const found = await askShop(
      link,
      'logistics/get_mass_tracking_number',
      { json: { package_list } },
      Found.nullish(),
    )
    for (const one of found?.success_list ?? []) tracking.set(one.package_number, one.tracking_number)
  }
  return tracking
}

/** Vouchers and fees are not in the order itself. */
async function incomeOf(link: Link, orders: readonly ShopeeOrder[]): Promise<Map<string, Income>> {
  if (orders.length === 0) return new Map()
  const json = { order_sn_list: orders.map((order) => order.order_sn) }
  const Found = listOf(
    z.object({ escrow_detail: z.object({ order_sn: Text, order_income: Income }).nullish() }),
  )
  const found = await askShop(link, 'payment/get_escrow_detail_batch', { json }, Found)
  return new Map(found.flatMap(({ escrow_detail: one }) => (one ? [[one.order_sn, one.order_income]] : [])))
}

function linesOf({ item_list, order_status }: ShopeeOrder, { read }: Money): SaidLine[] {
  const lines = item_list.map((item) => ({
    listing_id: `${item.item_id}:${item.model_id}`,
    // A product's own SKU would make one of all its variations.
    sku: item.model_sku || (item.model_name ? '' : item.item_sku),
    name: item.item_name,
    variation_name: item.model_name,
    quantity: item.model_quantity_purchased - (order_status === 'CANCELLED' ? 0 : (item.cancelled_qty ?? 0)),
    returned: item.returned_qty ?? 0,
    // A bundle's pieces come without a price of their own.
    price:
      read(item.model_discounted_price) ||
      (item.promotion_type === 'bundle_deal' ? read(item.model_original_price) : 0),
  }))
  return lines.filter((line) => line.quantity > 0)
}

function chargesOf(
  order: ShopeeOrder,
  lines: readonly SaidLine[],
  income: Income,
  { read }: Money,
): Partial<SaidDocument> {
  const hasBundle =
    income.items.length > 0 && order.item_list.some((item) => item.promotion_type === 'bundle_deal')
  const offBundles = hasBundle
    ? valueOfLines(lines) - sum(income.items, (item) => read(item.discounted_price))
    : 0
  return {
    order_discount:
      Math.max(0, offBundles) + sum([income.voucher_from_seller, income.voucher_from_shopee], read),
    marketplace_voucher: read(income.voucher_from_shopee),
    fee_marketplace: sum([income.commission_fee, income.service_fee, income.seller_transaction_fee], read),
  }
}

function readOrder(
  order: ShopeeOrder,
  money: Money,
  income: Income | undefined,
  tracking: string | undefined,
): SaidOrder {
  const { order_status, recipient_address: to } = order
  const lines = linesOf(order, money)
  const isComingBack = order_status === 'CANCELLED' && Boolean(order.pickup_done_time)
  const status = isComingBack ? OrderStatus.Returning : (STATUSES[order_status] ?? OrderStatus.New)
  return {
    remote_id: order.order_sn,
    remote_status: order_status,
    updated_at: order.update_time,
    currency: order.currency,
    step: order_status === 'READY_TO_SHIP' ? 'arrange' : null,
    has_label: order_status === 'PROCESSED',
    is_stocked_elsewhere: order.fulfillment_flag === 'fulfilled_by_shopee',
    document: {
      source: OrderSource.Shopee,
      custom_id: order.order_sn,
      inserted_at: order.create_time,
      status: statusWithReturns(status, lines),
      bill_full_name: to?.name || order.buyer_username,
      bill_phone_number: to?.phone,
      full_address: to?.full_address,
      note: joinWords([order.message_to_seller, order.note], '\n'),
      carrier_name: order.shipping_carrier,
      tracking,
      ...(income && chargesOf(order, lines, income, money)),
      lines,
    },
  }
}

export async function readDetails(
  link: Link,
  money: Money,
  numbers: readonly string[],
): Promise<ReadOrder[]> {
  const orders: ReadOrder[] = []
  for (const some of chunks(numbers, AT_ONCE)) {
    const found = await findOrders(link, some)
    const all = rawsOf(found)
    const income = await incomeOf(
      link,
      all.filter(({ order_status }) => !['UNPAID', 'CANCELLED'].includes(order_status)),
    )
    const tracking = await trackingOf(
      link,
      all.filter(({ order_status }) => BOOKED.includes(order_status)),
    )
    orders.push(
      ...convert(found, (order) =>
        readOrder(
          order,
          money,
          income.get(order.order_sn),
          tracking.get(order.package_list[0]?.package_number ?? ''),
        ),
      ),
    )
  }
  return orders
}
