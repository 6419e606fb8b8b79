import { addColumns, createTable, type Migration } from './migration'

/** Each key that now guards something, after the key that guarded it before. */
const INHERITED = [
  ['ql_donhang', 'can_push_order_to_partner'],
  ['ql_sanpham', 'ql_combo_and_promotion'],
  ['ql_nhaphang', 'ql_production_orders'],
  ['ql_nhaphang', 'ql_npl'],
]

export const rights: Migration = (dialect) => [
  createTable(
    dialect,
    'profiles',
    'id text primary key, name text not null, is_admin integer not null, permissions text not null',
  ),
  ...addColumns(dialect, 'users', [
    'profile_id text',
    "warehouses text not null default '{}'",
    'work_time text',
  ]),
  ...addColumns(dialect, 'teams', ['limits text']),
  ...INHERITED.map(
    ([
      held,
      added,
    ]) => `update users set permissions = replace(permissions, '"${held}"', '"${held}","${added}"')
      where permissions not like '%"${added}"%'`,
  ),
]
