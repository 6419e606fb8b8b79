import { sum } from '@shared/arithmetic'
import { chunks, present } from '@shared/collections'
import { OrderSource } from '@shared/order-sources'
import { OrderStatus, rankOf } from '@shared/order-status'
import { z } from 'zod'
import type { Link } from '../../frame/types'
import type { ReadOrder, SaidOrder } from '../channel'
import type { Money } from '../money'
import {
  type Checked,
  Figure,
  Instant,
  joinAddress,
  joinWords,
  mergePieces,
  ordersOf,
  RemoteId,
  rawsOf,
  said,
  Text,
} from '../shapes'
import { askSeller } from './api'

const AT_ONCE = 50

export const TO_PACK = ['pending', 'repacked']
const BOOKED = ['packed', 'ready_to_ship_pending', 'ready_to_ship']
const COMING_BACK = /^(returned|failed|shipped_back|lost_by_3pl|damaged_by_3pl|package_scrapped)/

export const LazadaOrder = z.object({
  order_id: RemoteId,
  order_number: RemoteId,
  created_at: Instant,
  updated_at: Instant,
  customer_first_name: Text,
  buyer_note: Text,
  address_shipping: z.object({
    ...{ first_name: Text, last_name: Text, phone: Text, city: Text, post_code: Text },
    ...{ address1: Text, address2: Text, address3: Text, address4: Text, address5: Text },
  }),
})

const Piece = z.object({
  order_item_id: RemoteId,
  status: z.string(),
  currency: z.string(),
  sku_id: Text,
  sku: Text,
  name: Text,
  variation: Text,
  item_price: Figure,
  voucher_seller: Figure,
  voucher_platform: Figure,
  package_id: Text,
  tracking_code: Text,
  shipment_provider: Text,
  is_fbl: Text,
  delivery_option_sof: Text,
})

type LazadaOrder = z.output<typeof LazadaOrder>
export type Piece = z.output<typeof Piece>

export async function piecesOf(
  link: Link,
  orderIds: readonly string[],
): Promise<Checked<{ order_items: Piece[] }>[]> {
  const Found = ordersOf(z.object({ order_items: z.array(Piece).min(1) }), 'order_id')
  const all: Checked<{ order_items: Piece[] }>[] = []
  for (const ids of chunks(orderIds, AT_ONCE))
    all.push(...(await askSeller(link, '/orders/items/get', { order_ids: `[${ids.join(',')}]` }, Found)))
  return all
}

function statusOfPiece({ status }: Piece): number {
  if (status === 'canceled') return OrderStatus.Canceled
  if (COMING_BACK.test(status)) return OrderStatus.Returning
  if (status === 'delivered' || status === 'confirmed') return OrderStatus.Delivered
  if (status === 'shipped') return OrderStatus.Shipped
  return [...TO_PACK, ...BOOKED].includes(status) ? OrderStatus.Confirmed : OrderStatus.New
}

/** Each piece has a status of its own. The order is as far as the slowest that was not cancelled. */
function readOrder(order: LazadaOrder, all: readonly Piece[], { read }: Money): SaidOrder {
  const kept = all.filter(({ status }) => status !== 'canceled')
  const pieces = (kept.length > 0 ? kept : all).toSorted(
    (one, other) => rankOf(statusOfPiece(one)) - rankOf(statusOfPiece(other)),
  )
  const slowest = present(pieces[0])
  const status = statusOfPiece(slowest)
  const has = (...statuses: string[]): boolean => pieces.some((piece) => statuses.includes(piece.status))
  const stepOnceBooked = has('packed') ? 'ready' : null
  const to = order.address_shipping
  return {
    remote_id: order.order_id,
    remote_status: slowest.status,
    updated_at: order.updated_at,
    currency: slowest.currency,
    step: has(...TO_PACK) ? 'arrange' : stepOnceBooked,
    has_label: !has(...TO_PACK) && has(...BOOKED) && slowest.delivery_option_sof !== '1',
    is_stocked_elsewhere: pieces.every((piece) => piece.is_fbl === '1'),
    document: {
      source: OrderSource.Lazada,
      custom_id: order.order_number,
      inserted_at: order.created_at,
      status,
      bill_full_name: joinWords([to.first_name, to.last_name]) || order.customer_first_name,
      bill_phone_number: to.phone,
      full_address: joinAddress([
        to.address1,
        to.address2,
        to.address5,
        to.address4,
        to.city,
        to.address3,
        to.post_code,
      ]),
      note: order.buyer_note,
      carrier_name: slowest.shipment_provider,
      tracking: slowest.tracking_code,
      marketplace_voucher: sum(pieces, (piece) => read(piece.voucher_platform)),
      lines: mergePieces(
        all
          .filter((piece) => pieces.includes(piece))
          .map((piece) => ({
            ...{
              listing_id: piece.sku_id,
              sku: piece.sku,
              name: piece.name,
              variation_name: piece.variation,
            },
            quantity: 1,
            returned: Number(
              status === OrderStatus.Delivered && statusOfPiece(piece) === OrderStatus.Returning,
            ),
            price: read(piece.item_price),
            line_discount: read(piece.voucher_seller) + read(piece.voucher_platform),
          })),
      ),
    },
  }
}

export async function withPieces(
  link: Link,
  money: Money,
  orders: readonly Checked<LazadaOrder>[],
): Promise<ReadOrder[]> {
  const found = await piecesOf(
    link,
    rawsOf(orders).map((order) => order.order_id),
  )
  return orders.map((order) => {
    if (!said(order)) return order
    const { remote_id } = order
    const pieces = found.find((one) => one.remote_id === remote_id) ?? {
      remote_id,
      unreadable: 'order_items',
    }
    return said(pieces) ? readOrder(order.raw, pieces.raw.order_items, money) : pieces
  })
}
