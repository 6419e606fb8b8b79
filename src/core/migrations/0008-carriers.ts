import { createTable, type Migration } from './migration'

const STAMP = `
    user_id text not null,
    at integer not null,
    business_date text not null`

const TABLES = {
  custom_carriers: `
    id text primary key,
    name text not null,
    color text not null,
    is_removed integer not null`,
  carrier_settings: `
    id text primary key,
    hide integer,
    suggest integer not null,
    services text`,
  carrier_accounts: `
    id text primary key,
    partner_id integer not null,
    name text not null,
    customer_code text not null,
    is_default integer not null,
    is_removed integer not null`,
  shipments: `
    id text primary key,
    order_id text not null references orders,
    position integer not null,
    tracking text not null,
    partner_id integer,
    carrier_name text not null,
    state text,
    state_at integer`,
  shipment_events: `
    id text primary key,
    shipment_id text not null references shipments,
    state text not null,
    note text not null,
    happened_at integer not null,${STAMP}`,
  order_deliveries: `
    id text primary key references orders,
    state text not null,
    state_at integer not null,
    note text not null`,
  delivery_calls: `
    id text primary key,
    order_id text not null references orders,
    outcome text not null,
    note text not null,${STAMP}`,
  carrier_claims: `
    id text primary key,
    order_id text not null references orders,
    partner_id integer,
    carrier_name text not null,
    tracking text,
    reason text not null,
    amount integer not null,
    note text not null,
    status text not null,${STAMP}`,
}

const INDEXES = [
  'index shipments_by_order on shipments (order_id)',
  'index shipments_by_tracking on shipments (tracking)',
  'index shipment_events_by_shipment on shipment_events (shipment_id)',
  'index order_deliveries_by_state on order_deliveries (state, state_at, id)',
  'index delivery_calls_by_order on delivery_calls (order_id, at)',
  'index carrier_claims_by_order on carrier_claims (order_id)',
]

export const carriers: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...INDEXES.map((index) => `create ${index}`),
]
