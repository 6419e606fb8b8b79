import type { AdSpend } from '@core/ads/tables'
import { countsOf } from '@core/customers/standing'
import type { Shop } from '@core/shop/tables'
import { sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import { wallClock } from '@shared/dates'
import type { Marketing } from '@shared/order-details'
import { NAMED_CARRIER } from '@shared/order-filters'
import { OrderSource } from '@shared/order-sources'
import { promotionsOf } from '@shared/promotions/granted'
import { fromMilli } from '@shared/quantity'
import { DATE_BASES, type DateBasis } from '@shared/reports/groupings'
import { rangeOf } from '@shared/reports/ranges'
import { dateParts } from './calendar'
import { deriveFacts, type Fact, type LineFact, NO_AMOUNTS } from './derive'
import type { PlaceReader } from './places'
import {
  type Amounts,
  type DateColumn,
  FactState,
  KEY_SEPARATOR,
  type LINE_NUMBERS,
  type LINE_TEXTS,
  type ORDER_NUMBERS,
  type ORDER_TEXTS,
} from './schema'
import type { Source, SourceLine, SourceOrder } from './source'
import { type Stages, stagesOf } from './stages'

type Numbers<Name extends string> = Partial<Record<Name, number | null>>
type OrderTexts = Record<(typeof ORDER_TEXTS)[number], string>

/** One fact as its rows hold it. A cell that is left out is null. */
export interface FactCells {
  order_id: string
  texts: Partial<OrderTexts>
  numbers: Numbers<keyof typeof ORDER_NUMBERS>
  dates: Numbers<DateColumn>
  lines: {
    texts: Partial<Record<(typeof LINE_TEXTS)[number], string>>
    numbers: Numbers<keyof typeof LINE_NUMBERS>
    amounts: Amounts
  }[]
}

const CHAT_SOURCES: readonly (number | null)[] = [
  OrderSource.Facebook,
  OrderSource.Instagram,
  OrderSource.Zalo,
  OrderSource.WhatsApp,
  OrderSource.Line,
  OrderSource.ChatPlugin,
]

const text = (value: string | number | null | undefined): string => String(value ?? '')

/** The key of a source's page or account. */
export function originKey(source: number | null, account: string): string {
  return source !== null && account ? `${source}:${account}` : text(source)
}

/** The shop's own promotions by their ids, and an outside one as it was written. */
function promotionKeys(marketing: Marketing, sold: Source['sold']): string {
  const own = unique(sold.flatMap(promotionsOf).map((one) => one.promotion_id)).sort()
  return [...own, ...(marketing.promotion ? [marketing.promotion] : [])].join(KEY_SEPARATOR)
}

/** A line that two combos share counts with the one that took more off it. */
function comboKey(origin: LineFact['origin']): string {
  const combos = promotionsOf(origin).filter(({ kind }) => kind === 'combo')
  return combos.sort((a, b) => b.discount - a.discount)[0]?.promotion_id ?? origin.product_id
}

function textsOf(
  { order, sold }: Source,
  marketing: Marketing,
  placeOf: PlaceReader,
): Omit<OrderTexts, 'reason'> {
  const { place, country } = placeOf(order)
  return {
    status_key: text(order.status),
    source: text(order.source),
    origin: originKey(order.source, order.account),
    warehouse: order.warehouse_id,
    carrier: text(order.partner_id ?? (order.carrier_name && NAMED_CARRIER + order.carrier_name)),
    carrier_account: text(order.partner_account_id),
    shipment_state: text(order.shipment_state),
    place,
    country,
    tags: text(order.tag_ids),
    total_range: text(rangeOf(order.total_price).from),
    post: text(marketing.post_id),
    ad: text(marketing.ad_id),
    ad_account: text(marketing.ad_account_id),
    promotion: promotionKeys(marketing, sold),
    utm_source: text(marketing.utm_source),
    utm_campaign: text(marketing.utm_campaign),
    utm_medium: text(marketing.utm_medium),
    utm_term: text(marketing.utm_term),
    utm_content: text(marketing.utm_content),
    utm_sale: text(marketing.utm_sale),
    utm_affiliate: text(marketing.utm_affiliate),
    customer: text(order.customer_id),
    seller: order.assignee_id ?? order.created_by,
    assignee: text(order.assignee_id),
    marketer: text(order.marketer_id),
    creator: order.created_by,
  }
}

/** A return counts on a basis only if its order does, since otherwise it would be taken from nothing. */
function timeOn(basis: DateBasis, fact: Fact, order: SourceOrder, { times }: Stages): number | null {
  if (order.is_return) return order.inserted_at
  if (basis === 'created' || fact.state !== FactState.Returned || times[basis] === null) return times[basis]
  return fact.document?.returned_at ?? times.returned
}

const DATE_NAMES = DATE_BASES.map(
  (basis) => ({ basis, day: `${basis}_day`, month: `${basis}_month`, minute: `${basis}_minute` }) as const,
)

function datesOf(timeOf: (basis: DateBasis) => number | null, timezone: string): FactCells['dates'] {
  const dates: FactCells['dates'] = {}
  // Reading a time zone is slow, and stages often share their time.
  let last: { time: number; parts: ReturnType<typeof dateParts> } | undefined
  for (const names of DATE_NAMES) {
    const time = timeOf(names.basis)
    if (time === null) continue
    if (last?.time !== time) last = { time, parts: dateParts(wallClock(time, timezone)) }
    dates[names.day] = last.parts.day
    dates[names.month] = last.parts.month
    dates[names.minute] = last.parts.minute
  }
  return dates
}

/** Says of each thing whether it is met for the first time. */
function firstSights(): (thing: string) => number {
  const seen = new Set<string>()
  return (thing) => Number(!seen.has(thing) && Boolean(seen.add(thing)))
}

function lineCells(line: LineFact, isFirst: (thing: string) => number): FactCells['lines'][number] {
  const { product_id, variation_id, unit_price, unit_weight, quantity_milli, is_upsale = 0 } = line.origin
  return {
    texts: {
      product: product_id,
      variation: variation_id,
      combo: comboKey(line.origin),
      price_range: text(rangeOf(unit_price).from),
      quantity_range: text(rangeOf(fromMilli(quantity_milli)).from),
      quantity: text(fromMilli(quantity_milli)),
    },
    numbers: {
      is_upsale,
      unit_weight,
      is_first_of_product: isFirst(product_id),
      is_first_of_variation: isFirst(variation_id),
      is_lone: 0,
    },
    amounts: line,
  }
}

function takenOrRefused({ status, was_lost, exchange_return_id }: SourceOrder): number | null {
  const counts = countsOf({ status, was_lost, is_exchange: Number(exchange_return_id !== null) })
  return counts.delivered_count + counts.returned_count > 0 ? counts.delivered_count : null
}

export function cellsOfOrder(source: Source, serial: number, shop: Shop, placeOf: PlaceReader): FactCells[] {
  const { order } = source
  const marketing: Marketing = JSON.parse(order.marketing ?? '{}')
  const texts = textsOf(source, marketing, placeOf)
  const stages = stagesOf(order, source.moves)
  const firstReason = order.returned_reason ?? source.returned[0]?.reason_id
  const [isFirstSold, isFirstReturned] = [firstSights(), firstSights()]
  return deriveFacts(source).map((fact) => {
    const isReturn = fact.state === FactState.Returned
    const isFirst = isReturn ? isFirstReturned : isFirstSold
    return {
      order_id: order.id,
      texts: { ...texts, reason: text(fact.document ? fact.document.reason_id : firstReason) },
      numbers: {
        serial,
        number: Number(order.display_id),
        state: fact.state,
        is_return: Number(isReturn),
        is_first: isFirst(order.id),
        is_new: 0,
        inserted_at: order.inserted_at,
        status: order.status,
        pieces_milli: sum<SourceLine>(
          order.is_return ? source.returned : source.sold,
          (line) => line.quantity_milli,
        ),
        transit_minutes: fact.state === FactState.Sold ? stages.transit_minutes : null,
        is_taken: fact.state === FactState.Sold ? takenOrRefused(order) : null,
        is_prepaid: Number(fact.lines.some((line) => line.prepaid > 0)),
        is_billed: Number(fact.state === FactState.Sold && order.partner_fee !== 0),
        is_at_shop: order.received_at_shop,
        is_live: Number(marketing.is_livestream === true),
        is_ad: Number(Boolean(marketing.ad_id || marketing.ads_source)),
        is_chat: Number(CHAT_SOURCES.includes(order.source)),
      },
      dates: datesOf((basis) => timeOn(basis, fact, order, stages), shop.timezone),
      lines: fact.lines.map((line) => lineCells(line, isFirst)),
    }
  })
}

export function cellsOfAd(spend: AdSpend): FactCells {
  const { day, month } = dateParts(new Date(spend.business_date))
  return {
    order_id: spend.id,
    texts: { source: text(spend.source), ad: spend.ad_id || spend.name, ad_account: spend.ad_account },
    numbers: { state: FactState.Spent, is_return: 0, is_ad: 1 },
    dates: Object.fromEntries(
      DATE_NAMES.flatMap((names) => [
        [names.day, day],
        [names.month, month],
      ]),
    ),
    lines: [{ texts: {}, numbers: {}, amounts: { ...NO_AMOUNTS, ads_amount: spend.amount } }],
  }
}
