import { DATE_BASES, type DateBasis } from '@shared/reports/groupings'

/** Raise it whenever a column or the meaning of one changes; files of another version are rebuilt. */
export const SCHEMA_VERSION = 10

/**
 * An order has a `Sold` or an `Unsold` fact, and a `Returned` one for its parcel and for each return document.
 * What an ad cost on a day is a `Spent` fact, which has null for all that ads lack.
 */
export const FactState = { Unsold: 0, Sold: 1, Returned: 2, Spent: 3 } as const
export type FactState = (typeof FactState)[keyof typeof FactState]

/** The amounts that an order has as a whole, and that its lines get a share of. */
export const SPREAD_AMOUNTS = [
  'shipping_fee',
  'surcharge',
  'marketplace_voucher',
  'diff_shipping_fee',
  'fee_marketplace',
  'prepaid',
  'prepaid_by_point',
  'exchange_payment',
  'cod',
  'cod_partner',
  'partner_fee',
  'partner_gain',
] as const

export const AMOUNTS = [
  'price',
  'discount',
  'tax',
  'capital',
  'affiliate_price',
  'ads_amount',
  'quantity_milli',
  'upsale_milli',
  'warranty_milli',
  'weight_grams',
  ...SPREAD_AMOUNTS,
] as const
export type Amount = (typeof AMOUNTS)[number]
export type Amounts = Record<Amount, number>

/** Parts the keys of an order's promotions. No stored text holds it. */
export const KEY_SEPARATOR = '\u001f'

/** Columns of text. They hold its number in `Codes`, because small integers group several times faster. */
export const ORDER_TEXTS = [
  'status_key',
  'source',
  'origin',
  'warehouse',
  'carrier',
  'carrier_account',
  'shipment_state',
  'place',
  'country',
  'reason',
  'tags',
  'total_range',
  'post',
  'ad',
  'ad_account',
  'promotion',
  'utm_source',
  'utm_campaign',
  'utm_medium',
  'utm_term',
  'utm_content',
  'utm_sale',
  'utm_affiliate',
  'customer',
  'seller',
  'assignee',
  'marketer',
  'creator',
] as const
export const LINE_TEXTS = [
  'product',
  'variation',
  'price_range',
  'quantity_range',
  'quantity',
  'combo',
] as const
export type TextColumn = (typeof ORDER_TEXTS)[number] | (typeof LINE_TEXTS)[number]

/** Days and months are counted from 1970 and from the year 0, and minutes from the start of Sunday. */
const DATE_PARTS = ['day', 'month', 'minute'] as const
export type DateColumn = `${DateBasis}_${(typeof DATE_PARTS)[number]}`

/** What is true of a whole order. A return that names no order stands as an order of its own. */
export const ORDER_NUMBERS = {
  /** Counts orders from 1 without gaps, so that a set of them is a small bitmap. */
  serial: 'integer',
  number: 'bigint',
  state: 'tinyint',
  is_return: 'tinyint',
  /** Marks one fact of the order on each side, so that orders are counted without a costly `distinct`. */
  is_first: 'tinyint',
  /** It is no later than its customer's first purchase. `markCustomers` keeps it. */
  is_new: 'tinyint',
  inserted_at: 'bigint',
  status: 'bigint',
  pieces_milli: 'bigint',
  transit_minutes: 'integer',
  /** For its buyer's success rate: 1 if taken, 0 if refused, and null if it says nothing of them. */
  is_taken: 'tinyint',
  is_prepaid: 'tinyint',
  is_billed: 'tinyint',
  is_at_shop: 'tinyint',
  is_live: 'tinyint',
  is_ad: 'tinyint',
  is_chat: 'tinyint',
} as const

export const LINE_NUMBERS = {
  is_upsale: 'tinyint',
  unit_weight: 'bigint',
  is_first_of_product: 'tinyint',
  is_first_of_variation: 'tinyint',
  /** No other fact has its customer and product, so grouping by both needs no hashing. `markCustomers` keeps it. */
  is_lone: 'tinyint',
} as const

function ofType<Name extends string>(type: string, names: readonly Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, type])) as Record<Name, string>
}

export const DATE_COLUMNS = DATE_BASES.flatMap((basis) =>
  DATE_PARTS.map((part): DateColumn => `${basis}_${part}`),
)

const ORDER_COLUMNS = {
  ...ORDER_NUMBERS,
  ...ofType('integer', ORDER_TEXTS),
  ...ofType('integer', DATE_COLUMNS),
}
const LINE_COLUMNS = { ...LINE_NUMBERS, ...ofType('integer', LINE_TEXTS) }

function columns(...groups: Record<string, string>[]): string {
  return [{ order_id: 'uuid' }, ...groups, ofType('bigint', AMOUNTS)]
    .flatMap((group) => Object.entries(group).map((column) => column.join(' ')))
    .join(', ')
}

export const CREATE_TABLES = `
  create table if not exists bookmark (json text);
  create table if not exists codes (name text, first_code integer, json text);
  create table if not exists order_facts (${columns(ORDER_COLUMNS)});
  create table if not exists line_facts (${columns(ORDER_COLUMNS, LINE_COLUMNS)});
  create table if not exists counted_returns (return_id uuid, order_id uuid)`
