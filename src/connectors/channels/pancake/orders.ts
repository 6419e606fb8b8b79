import { scale } from '@shared/arithmetic'
import { CARRIER_CATALOGUE } from '@shared/carriers/catalogue'
import { defaultMoneyFormat } from '@shared/money'
import { isKnownSource, isMarketplace } from '@shared/order-sources'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { z } from 'zod'
import type { SaidDocument, SaidLine, SaidOrder } from '../channel'
import type { Money } from '../money'
import { Instant, joinWords, listOf, RemoteId, Text } from '../shapes'

export const Whole = z
  .number()
  .nullish()
  .transform((value) => value ?? 0)

export const Traits = listOf(z.object({ value: Text })).transform((fields) =>
  joinWords(
    fields.map(({ value }) => value),
    ' / ',
  ),
)

const Item = z.object({
  variation_id: Text,
  quantity: z.number(),
  discount_each_product: Whole,
  is_discount_percent: z.boolean().nullish(),
  is_bonus_product: z.boolean().nullish(),
  variation_info: z.object({
    name: Text,
    display_id: Text,
    barcode: Text,
    retail_price: Whole,
    fields: Traits,
  }),
})

export const PancakeOrder = z.object({
  id: RemoteId,
  status: z.int(),
  inserted_at: Instant,
  updated_at: Instant,
  order_currency: Text,
  order_sources: Text,
  account: Text,
  bill_full_name: Text,
  bill_phone_number: Text,
  bill_email: Text,
  shipping_address: z.object({ full_name: Text, phone_number: Text, full_address: Text }).nullish(),
  received_at_shop: z.boolean().nullish(),
  is_free_shipping: z.boolean().nullish(),
  customer_pay_fee: z.boolean().nullish(),
  note: Text,
  note_print: Text,
  total_discount: Whole,
  shipping_fee: Whole,
  partner_fee: Whole,
  surcharge: Whole,
  tax: Whole,
  cod: Whole,
  fee_marketplace: Whole,
  advanced_platform_fee: z.object({ marketplace_voucher: Whole, diff_shipping_fee: Whole }).nullish(),
  partner: z.object({ partner_id: z.int().nullish(), extend_code: Text }).nullish(),
  items: z.array(Item),
})

export type PancakeOrder = z.output<typeof PancakeOrder>

/** Pancake counts in each currency's usual smallest unit, which a shop may have made finer. */
export function unitOf({ currency, decimals }: Money): number {
  return 10 ** (decimals - defaultMoneyFormat(currency).decimals)
}

function lineOf(item: z.output<typeof Item>, amount: (value: number) => number): SaidLine {
  const { variation_info: goods, quantity, discount_each_product: off } = item
  const price = item.is_bonus_product ? 0 : amount(goods.retail_price)
  const each = item.is_discount_percent ? scale(price, Math.round(off * 100), 10_000) : amount(off)
  return {
    listing_id: item.variation_id,
    sku: goods.display_id || goods.barcode,
    name: goods.name,
    variation_name: goods.fields,
    ...{ quantity, price },
    line_discount: Math.round(Math.min(price, each) * quantity),
  }
}

function stepOf({ status, received_at_shop }: PancakeOrder): SaidOrder['step'] {
  if (received_at_shop) return null
  if (status === OrderStatus.AwaitingPickup) return 'ship'
  return phaseOf(status) === 'open' ? 'ready' : null
}

/** Its statuses, sources and carriers have the same numbers as ours. */
export function readPancakeOrder(order: PancakeOrder, money: Money): SaidOrder {
  const amount = (value: number): number => Math.round(value * unitOf(money))
  const { shipping_address: to, advanced_platform_fee: fees } = order
  const source = isKnownSource(Number(order.order_sources)) ? Number(order.order_sources) : null
  const lines = order.items.map((item) => lineOf(item, amount))
  const charges: Partial<SaidDocument> = isMarketplace(source)
    ? {
        fee_marketplace: amount(order.fee_marketplace),
        marketplace_voucher: amount(fees?.marketplace_voucher ?? 0),
        diff_shipping_fee: amount(fees?.diff_shipping_fee ?? 0),
      }
    : {
        shipping_fee: order.is_free_shipping ? 0 : amount(order.shipping_fee),
        surcharge: amount(order.surcharge),
        tax: amount(order.tax),
        cod: Math.max(0, amount(order.cod)),
      }
  return {
    remote_id: order.id,
    remote_status: String(order.status),
    updated_at: order.updated_at,
    currency: order.order_currency || money.currency,
    step: stepOf(order),
    document: {
      source,
      account: source === null ? '' : order.account,
      custom_id: order.id,
      inserted_at: order.inserted_at,
      status: order.status,
      bill_full_name: to?.full_name || order.bill_full_name,
      bill_phone_number: to?.phone_number || order.bill_phone_number,
      bill_email: order.bill_email,
      full_address: to?.full_address,
      received_at_shop: Boolean(order.received_at_shop),
      note: order.note,
      note_print: order.note_print,
      carrier_name: CARRIER_CATALOGUE.find(({ partner_id }) => partner_id === order.partner?.partner_id)
        ?.partner_name,
      tracking: order.partner?.extend_code,
      order_discount: amount(order.total_discount),
      ...charges,
      lines,
    },
  }
}
