import { createTable, type Migration } from './migration'

const CHECKED = `
    id text primary key,
    salt text not null,
    verifier text,
    misses integer not null,
    missed_at integer not null`

const TABLES = {
  sign_in_methods: `
    id text primary key,
    user_id text not null,
    kind text not null,
    salt text not null,
    badge_number text,
    set_at integer not null`,
  credentials: CHECKED,
  known_credentials: CHECKED,
  identities: `
    id text primary key,
    issuer text not null,
    subject text,
    email text not null,
    set_at integer not null`,
  identity_provider: `
    id text primary key,
    name text not null,
    issuer text not null,
    client_id text not null,
    scope text not null,
    redirect_port integer not null,
    subscriptions_url text not null`,
  auto_lock: `
    id text primary key,
    minutes integer not null`,
}

export const accounts: Migration = (dialect) =>
  Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns))
