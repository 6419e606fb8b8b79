import { createTable, type Migration } from './migration'

const RIGHTS = `
    name text not null,
    user_ids text,
    holds_confidential integer not null`

const TABLES = {
  stations: `
    id text primary key,
    prefix integer not null,${RIGHTS},
    enrolled_at integer not null,
    revoked_at integer`,
  station_keys: `
    id text primary key,
    key_hash text not null,
    last_contact_at integer not null`,
  station_invitations: `
    id text primary key,${RIGHTS},
    expires_at integer not null,
    station_id text`,
  contents: `
    id text primary key,
    media_type text not null,
    base64 text not null`,
}

export const stations: Migration = (dialect) =>
  Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns))
