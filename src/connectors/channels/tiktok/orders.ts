import { sum } from '@shared/arithmetic'
import { OrderSource } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { z } from 'zod'
import type { SaidOrder } from '../channel'
import type { Money } from '../money'
import { Figure, joinWords, listOf, mergePieces, RemoteId, Seconds, statusWithReturns, Text } from '../shapes'

/** Any other status is taken for new. */
const STATUSES: Record<string, number> = {
  AWAITING_SHIPMENT: OrderStatus.Confirmed,
  PARTIALLY_SHIPPING: OrderStatus.Confirmed,
  AWAITING_COLLECTION: OrderStatus.Confirmed,
  IN_TRANSIT: OrderStatus.Shipped,
  DELIVERED: OrderStatus.Delivered,
  COMPLETED: OrderStatus.Delivered,
  CANCELLED: OrderStatus.Canceled,
}
const UNBOOKED = ['AWAITING_SHIPMENT', 'PARTIALLY_SHIPPING']
const APPROVED = [
  'AWAITING_BUYER_SHIP',
  'BUYER_SHIPPED_ITEM',
  'RETURN_OR_REFUND_REQUEST_SUCCESS',
  'RETURN_OR_REFUND_REQUEST_COMPLETE',
]

export const TikTokOrder = z.object({
  id: RemoteId,
  status: z.string(),
  create_time: Seconds,
  update_time: Seconds,
  collection_time: z.int().nullish(),
  fulfillment_type: Text,
  shipping_type: Text,
  shipping_provider: Text,
  delivery_option_id: Text,
  tracking_number: Text,
  buyer_message: Text,
  seller_note: Text,
  payment: z.object({ currency: z.string(), shipping_fee_seller_discount: Figure }),
  recipient_address: z.object({ name: Text, phone_number: Text, full_address: Text }).nullish(),
  packages: listOf(z.object({ id: RemoteId })),
  line_items: z.array(
    z.object({
      id: RemoteId,
      sku_id: RemoteId,
      seller_sku: Text,
      product_name: Text,
      sku_name: Text,
      display_status: Text,
      package_id: Text,
      original_price: Figure,
      seller_discount: Figure,
      platform_discount: Figure,
    }),
  ),
})

export const TikTokReturn = z.object({
  order_id: RemoteId,
  return_type: Text,
  return_status: Text,
  can_buyer_keep_item: z.boolean().nullish(),
  return_line_items: listOf(z.object({ order_line_item_id: RemoteId })),
})

export type TikTokOrder = z.output<typeof TikTokOrder>
export type TikTokReturn = z.output<typeof TikTokReturn>

/** The ids of the pieces that come back. A refund alone brings none, and shows in the payout. */
export function returnedPieces(returns: readonly TikTokReturn[]): Set<string> {
  const coming = returns.filter(
    (one) =>
      one.return_type === 'RETURN_AND_REFUND' &&
      !one.can_buyer_keep_item &&
      APPROVED.includes(one.return_status),
  )
  return new Set(coming.flatMap((one) => one.return_line_items.map((item) => item.order_line_item_id)))
}

export function readTikTokOrder(
  order: TikTokOrder,
  { read }: Money,
  returned?: ReadonlySet<string>,
): SaidOrder {
  const { recipient_address: to } = order
  const isCancelled = order.status === 'CANCELLED'
  const pieces = order.line_items.filter((piece) => isCancelled || piece.display_status !== 'CANCELLED')
  const lines = mergePieces(
    pieces.map((piece) => ({
      listing_id: piece.sku_id,
      sku: piece.seller_sku,
      name: piece.product_name,
      variation_name: /^(default|mặc định)$/i.test(piece.sku_name) ? '' : piece.sku_name,
      quantity: 1,
      returned: Number(returned?.has(piece.id) ?? false),
      price: read(piece.original_price),
      line_discount: read(piece.seller_discount) + read(piece.platform_discount),
    })),
  )
  const status =
    isCancelled && order.collection_time ? OrderStatus.Returning : (STATUSES[order.status] ?? OrderStatus.New)
  const isOwnCarrier = order.shipping_type === 'SELLER'
  const step = isOwnCarrier ? 'ship' : 'arrange'
  return {
    remote_id: order.id,
    remote_status: order.status,
    updated_at: order.update_time,
    currency: order.payment.currency,
    step: UNBOOKED.includes(order.status) ? step : null,
    has_label: order.status === 'AWAITING_COLLECTION' && !isOwnCarrier,
    is_stocked_elsewhere: order.fulfillment_type === 'FULFILLMENT_BY_TIKTOK',
    document: {
      source: OrderSource.TikTok,
      custom_id: order.id,
      inserted_at: order.create_time,
      status: statusWithReturns(status, lines),
      bill_full_name: to?.name,
      bill_phone_number: to?.phone_number,
      full_address: to?.full_address,
      note: joinWords([order.buyer_message, order.seller_note], '\n'),
      carrier_name: order.shipping_provider,
      tracking: order.tracking_number,
      marketplace_voucher: sum(pieces, (piece) => read(piece.platform_discount)),
      diff_shipping_fee: 0 - read(order.payment.shipping_fee_seller_discount),
      lines,
    },
  }
}
