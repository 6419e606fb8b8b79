import type { AdSpend } from '@core/ads/tables'
import { wasLostSql } from '@core/customers/standing'
import type { Order } from '@core/orders/tables'
import { ReturnStatus } from '@core/returns/tables'
import { WarrantyStatus } from '@shared/warranties'
import type { Sqlite } from '../../db/sqlite'
import { SPREAD_AMOUNTS } from './schema'

const HEAD = [
  'id',
  'display_id',
  'status',
  'inserted_at',
  'business_date',
  'source',
  'account',
  'warehouse_id',
  'customer_id',
  'created_by',
  'total_price',
] as const

/** What a return that names no order has in their place. */
const DETAILS = {
  assignee_id: 'null',
  marketer_id: 'null',
  partner_id: 'null',
  partner_account_id: 'null',
  carrier_name: "''",
  shipping_address: 'null',
  full_address: "''",
  received_at_shop: '0',
  returned_reason: 'null',
  marketing: 'null',
  exchange_return_id: 'null',
  points_spent: '0',
} as const

export interface SourceOrder
  extends Pick<Order, (typeof HEAD)[number] | keyof typeof DETAILS>,
    Record<(typeof SPREAD_AMOUNTS)[number], number> {
  is_return: number
  was_lost: number
  shipment_state: string | null
  /** Parted by spaces. */
  tag_ids: string | null
}

export interface SourceLine {
  order_id: string
  product_id: string
  variation_id: string
  unit_price: number
  unit_weight: number
  quantity_milli: number
  total: number
  discount: number
  tax: number
  cost: number
  /** Pieces that came back unfit to restock, or that the carrier lost. */
  damaged_milli: number
}

export interface SoldLine extends SourceLine {
  id: string
  returned_milli: number
  affiliate_price: number
  is_upsale: number
  promotions: string | null
  warranty_milli: number
}

export interface ReturnedLine extends SourceLine {
  return_id: string
  returned_at: number
  /** Of its whole document. */
  points_credit: number
  reason_id: string | null
  order_item_id: string | null
}

export interface SourceMove {
  order_id: string
  from_status: number | null
  to_status: number
  at: number
}

export interface Source {
  order: SourceOrder
  sold: SoldLine[]
  returned: ReturnedLine[]
  moves: SourceMove[]
}

export interface Sources {
  orders: Source[]
  ads: AdSpend[]
}

const WANTED = '(select value from json_each(:ids))'
const LINE = `variations.product_id, line.variation_id, line.price as unit_price,
  variations.weight_grams as unit_weight, line.quantity_milli, line.total, line.discount, line.tax,
  coalesce(line_costs.cost, 0) as cost`
const LINE_JOINS = `join variations on variations.id = line.variation_id
  left join line_costs on line_costs.id = line.id`

/** What carriers stated at booking stands in until the order is on one of their statements. */
const PARTNER_FEE = `case when carriage.statement_id is not null or carriage.fee != 0 then carriage.fee
  else (select coalesce(sum(fee), 0) from bookings where order_id = orders.id and status = 'booked' and payer = 'shop') end`

const WITH_CARRIAGE = `(
  select orders.*, ${PARTNER_FEE} as partner_fee, coalesce(carriage.collected, 0) as cod_partner,
    coalesce(carriage.compensation + carriage.cod_accepted - carriage.fee_charged, 0) as partner_gain,
    delivery.state as shipment_state, ${wasLostSql('orders.id')} as was_lost,
    (select group_concat(tag_id, ' ' order by tag_id) from order_tags where order_id = orders.id) as tag_ids
  from orders left join order_carriage as carriage using (id) left join order_deliveries as delivery using (id))`

const ORDERS = `
  select ${[...HEAD, ...Object.keys(DETAILS), ...SPREAD_AMOUNTS]}, 0 as is_return, was_lost, shipment_state, tag_ids
  from ${WITH_CARRIAGE} where id in ${WANTED}
  union all
  select ${[...HEAD, ...Object.values(DETAILS), ...SPREAD_AMOUNTS.map(() => 0)]}, 1, 0, null, null
  from returns where id in ${WANTED} and order_id is null`

const SOLD_LINES = `
  select line.id, line.order_id, line.returned_milli, line.is_upsale, line.promotions, ${LINE},
    coalesce(share.affiliate_price, 0) as affiliate_price,
    (select coalesce(sum(quantity_milli), 0) from warranties
      where order_id = line.order_id and order_item_id = line.id
        and status != ${WarrantyStatus.Canceled}) as warranty_milli,
    case when ${wasLostSql('line.order_id')}
      then line.quantity_milli else coalesce(damage.damaged_milli, 0) end as damaged_milli
  from order_items as line ${LINE_JOINS}
  left join affiliate_lines as share on share.id = line.id
  left join parcel_damages as damage on damage.id = line.id
  where line.order_id in ${WANTED} order by line.position`

const RETURNED_LINES = `
  select coalesce(returns.order_id, returns.id) as order_id, line.return_id, line.order_item_id, ${LINE},
    line.damaged_milli, returns.inserted_at as returned_at, returns.points_credit, returns.reason_id
  from returns cross join return_items as line on line.return_id = returns.id ${LINE_JOINS}
  where (returns.order_id in ${WANTED} or returns.id in ${WANTED} and returns.order_id is null)
    and returns.status != ${ReturnStatus.Canceled} and line.quantity_milli > 0
  order by returns.inserted_at, returns.id, line.position`

const MOVES = `
  select order_id, from_status, to_status, at from order_status_history
  where order_id in ${WANTED} order by from_status is not null, at, id`

/** Those of the orders and days of ads that exist, each order with its lines and the lines of its returns. */
export function readSources(sqlite: Sqlite, sourceIds: readonly string[]): Sources {
  const ids = JSON.stringify(sourceIds)
  const read = <Row>(statement: string): Row[] => sqlite.prepare(statement).all({ ids }) as Row[]
  const byOrder = <Row extends { order_id: string }>(statement: string): Map<string, Row[]> =>
    Map.groupBy(read<Row>(statement), (row) => row.order_id)
  const sold = byOrder<SoldLine>(SOLD_LINES)
  const returned = byOrder<ReturnedLine>(RETURNED_LINES)
  const moves = byOrder<SourceMove>(MOVES)
  return {
    orders: read<SourceOrder>(ORDERS).map((order) => ({
      order,
      sold: sold.get(order.id) ?? [],
      returned: returned.get(order.id) ?? [],
      moves: moves.get(order.id) ?? [],
    })),
    ads: read<AdSpend>(`select * from ad_spend where id in ${WANTED} and amount > 0`),
  }
}

const IDS_AFTER = `
  select id from orders where id > :after
  union all select id from returns where id > :after and order_id is null
  union all select id from ad_spend where id > :after`

export function sourceIdsAfter(sqlite: Sqlite, after: string, limit: number): string[] {
  return sqlite.prepare(`${IDS_AFTER} order by id limit :limit`).pluck().all({ after, limit }) as string[]
}

export function countSourcesAfter(sqlite: Sqlite, after: string): number {
  return sqlite.prepare(`select count(*) from (${IDS_AFTER})`).pluck().get({ after }) as number
}

function changed(table: string): string {
  return `(select row_id from row_changes where table_name = '${table}' and version > :version)`
}

/** The orders, returns and days of ads that changed after a version, and the orders that those returns now name. */
export function changedDocuments(sqlite: Sqlite, version: number): string[] {
  const statement = `
    with documents (id) as (
      select * from ${changed('orders')}
      union select * from ${changed('returns')}
      union select * from ${changed('ad_spend')}
      union select * from ${changed('order_carriage')}
      union select * from ${changed('order_deliveries')}
      union select substr(row_id, 1, instr(row_id, ':') - 1) from ${changed('order_tags')}
      union select order_id from bookings where id in ${changed('bookings')}
      union select order_id from carrier_claims where id in ${changed('carrier_claims')}
      union select order_id from warranties where id in ${changed('warranties')}
      union select order_id from order_items where id in ${changed('order_items')}
      union select order_id from order_items where id in ${changed('parcel_damages')}
      union select return_id from return_items where id in ${changed('return_items')}
      union select document_id from line_costs where id in ${changed('line_costs')})
    select id from documents
    union select order_id from returns where id in documents and order_id is not null`
  return sqlite.prepare(statement).pluck().all({ version }) as string[]
}

export function changedVariations(sqlite: Sqlite, version: number): { id: string; weight_grams: number }[] {
  const statement = `select id, weight_grams from variations where id in ${changed('variations')}`
  return sqlite.prepare<object, { id: string; weight_grams: number }>(statement).all({ version })
}
