import { type Consignment, type Contact, isLive, USUAL_GRAMS } from '@shared/carriers/bookings'
import { isComingBack } from '@shared/carriers/order-news'
import { MILLI } from '@shared/quantity'
import { shipmentsOf } from '../carriers/shipment-store'
import { fulfilmentsOf } from '../fulfilment/store'
import { isInShop } from '../labels/fingerprint'
import type { OrderItem, OrderWithItems } from '../orders/tables'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { bookingsOf } from './store'

/** The order is not one to book. */
export type Exclusion = 'notToSend' | 'booked' | 'hasShipment' | 'withPartner'
/** It is, once someone has put this right. */
export type Lack = 'currency' | 'noName' | 'noPhone' | 'noAddress' | 'noSender'

const PHONE = /^\d{9,}$/

export async function exclusionOf(db: Db, { order, items }: OrderWithItems): Promise<Exclusion | undefined> {
  const staysHere = order.received_at_shop || order.is_history || order.is_service_only || order.draft_kind
  if (!isInShop(order) || staysHere || items.length === 0) return 'notToSend'
  if ((await bookingsOf(db, [order.id])).some(isLive)) return 'booked'
  if ((await fulfilmentsOf(db, order.id)).some(({ is_open }) => is_open)) return 'withPartner'
  const shipments = await shipmentsOf(db, order)
  return shipments.some(({ state }) => state !== 'canceled' && !isComingBack(state))
    ? 'hasShipment'
    : undefined
}

/** The driver calls at the order's warehouse, and asks for the shop. */
async function senderOf(db: Db, shop: Shop, warehouseId: string): Promise<Contact> {
  const warehouse = await db
    .selectFrom('warehouses')
    .select('full_address')
    .where('id', '=', warehouseId)
    .executeTakeFirst()
  const full_address = warehouse?.full_address || shop.full_address
  return { name: shop.name, phone: shop.phone.replace(/\D/g, ''), full_address, shipping_address: null }
}

/** Carriers count whole pieces, so goods sold by weight or length go as one. */
function itemOf({ name, quantity_milli, price, total }: OrderItem): Consignment['items'][number] {
  const quantity = quantity_milli / MILLI
  return Number.isInteger(quantity)
    ? { name, quantity, price }
    : { name: `${name} (${quantity})`, quantity: 1, price: total }
}

export async function consignmentOf(
  db: Db,
  shop: Shop,
  { order, items }: OrderWithItems,
  { code, service }: Pick<Consignment, 'code' | 'service'>,
): Promise<Consignment> {
  return {
    code,
    service,
    level: order.service_partner,
    sender: await senderOf(db, shop, order.warehouse_id),
    recipient: {
      name: order.bill_full_name,
      phone: order.bill_phone_number,
      full_address: order.full_address,
      shipping_address: order.shipping_address ? JSON.parse(order.shipping_address) : null,
    },
    cod: order.cod,
    value: Math.max(0, order.total_price - order.discount),
    weight_grams: order.weight_grams || USUAL_GRAMS,
    items: items.map(itemOf),
    payer: order.carriage_payer,
    inspection: order.inspection,
    note: order.note_print,
  }
}

export function lackOf(shop: Shop, { sender, recipient }: Consignment): Lack | undefined {
  if (shop.currency !== 'VND' || shop.decimals !== 0) return 'currency'
  if (!PHONE.test(sender.phone) || !sender.full_address) return 'noSender'
  if (!recipient.name) return 'noName'
  if (!PHONE.test(recipient.phone)) return 'noPhone'
  return recipient.full_address ? undefined : 'noAddress'
}
