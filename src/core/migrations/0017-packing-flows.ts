import { createTable, type Migration } from './migration'

const TABLES = {
  variation_shelves: `
    id text primary key,
    variation_id text not null references variations,
    warehouse_id text not null references warehouses,
    shelf text not null`,
}

export const packingFlows: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create unique index variation_shelves_by_variation on variation_shelves (variation_id, warehouse_id)',
]
