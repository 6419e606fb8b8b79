import { addColumns, type Migration } from './migration'

export const purchasing: Migration = (dialect) => [
  ...addColumns(dialect, 'variation_costs', ['entry_count integer not null default 0']),
  ...addColumns(dialect, 'cost_entries', [
    'position integer not null default 0',
    "basis text not null default 'stated'",
    'unit_cost_before integer not null default 0',
    'amends_line_id text',
    'amends_from integer',
  ]),
  'create index cost_entries_by_variation on cost_entries (variation_id, position)',
]
