import { createTable, type Migration } from './migration'

const TABLES = {
  api_tokens: `
    id text primary key,
    name text not null,
    user_id text not null,
    scopes text not null,
    token_hash text not null unique,
    ending text not null,
    created_by text not null,
    created_at integer not null,
    expires_at integer not null,
    revoked_at integer,
    last_used_at integer`,
  allowed_hosts: `
    id text primary key,
    origin text not null,
    created_by text not null,
    created_at integer not null`,
  webhooks: `
    id text primary key,
    name text not null,
    url text not null,
    events text not null,
    is_paused integer not null,
    key_id text not null,
    sealed_secret text not null,
    created_by text not null,
    created_at integer not null`,
  webhook_keys: `
    id text primary key,
    public_key text not null,
    sealed_private_key text not null,
    is_current integer not null`,
  webhook_deliveries: `
    id text primary key,
    webhook_id text not null,
    sequence integer not null,
    type text not null,
    subject text not null,
    body text not null,
    created_at integer not null,
    state text not null,
    due_at integer,
    claim text,
    failures integer not null,
    attempts text not null`,
  geo_cache: `
    id text primary key,
    country_code text not null,
    render_type text not null,
    level text not null,
    parent_id text,
    places text not null`,
}

export const integrations: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index webhook_deliveries_by_sequence on webhook_deliveries (webhook_id, sequence)',
  'create index webhook_deliveries_due on webhook_deliveries (webhook_id, due_at, sequence) where due_at is not null',
  'create index webhook_deliveries_by_time on webhook_deliveries (created_at, sequence)',
  'create index webhook_deliveries_by_state on webhook_deliveries (state, webhook_id, created_at)',
]
