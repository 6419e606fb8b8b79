import { formulaFrom } from '@shared/commission'
import { Can } from '@shared/permissions'
import { DEFAULT_SETTINGS } from '../../shop/settings'
import type { Cells, Change } from '../tables'
import type { Topic } from './topic'

const STAFF = { needs: Can.ManageStaff } as const
const NAMED = { title: ['name'], fields: ['name', 'is_removed'] } as const

/** A setting is a row named by its id, and has its default until it has a row. */
function asSetting({ id, before, after }: Change): Pick<Change, 'before' | 'after'> {
  const setting = (row?: Cells): Cells => ({
    [id]: row?.value === undefined ? (DEFAULT_SETTINGS as Cells)[id] : JSON.parse(String(row.value)),
  })
  // The shop's `type` is kept for other programs, and is not what that name means elsewhere.
  return id === 'type' ? { before: {}, after: {} } : { before: setting(before), after: setting(after) }
}

function formulaCells({ name, formula }: Cells): Cells {
  if (!formula) return { name }
  const { type, value, levels, setting, source, user_ids } = formulaFrom(String(formula))
  const paid = (figure: number, isPercent: boolean, isByUnit: boolean): Cells => ({
    [(isPercent && 'percent') || (isByUnit ? 'per_piece' : 'amount')]: figure,
  })
  const ladder = levels.map((level) => ({
    [level.is_revenue ? 'least_revenue' : 'least_pieces']: level.condition,
    ...paid(level.value, level.is_percent, level.by_unit),
  }))
  return {
    name,
    earner: setting.user_type,
    ...(type === 'level'
      ? {
          least_revenue: setting.revenue,
          is_less: Number(setting.is_less),
          level_period: setting.period,
          levels: ladder,
        }
      : paid(value, type === 'percent', true)),
    only_products: JSON.stringify(setting.filter.product_ids),
    only_categories: JSON.stringify(setting.filter.category_ids),
    only_upsold: Number(setting.filter.is_upsale),
    warehouse_ids: JSON.stringify(setting.filter.warehouse_ids),
    sources: JSON.stringify(source),
    user_ids: JSON.stringify(user_ids),
  }
}

export const SETUP_TOPICS: readonly Topic[] = [
  {
    table: 'shop',
    title: ['name'],
    fields: [
      ...(['name', 'phone', 'full_address', 'language', 'country_code', 'currency', 'timezone'] as const),
      ...(['decimal_separator', 'group_separator', 'format_date', 'format_time', 'modules_off'] as const),
    ],
  },
  { table: 'shop_settings', title: [], fields: [], context: ['value'], restate: asSetting },
  {
    ...STAFF,
    table: 'users',
    title: ['name'],
    fields: ['name', 'is_admin', 'is_active', 'profile_id', 'permissions', 'warehouses', 'work_time'],
  },
  { ...STAFF, table: 'profiles', title: ['name'], fields: ['name', 'is_admin', 'permissions'] },
  {
    ...STAFF,
    table: 'work_shifts',
    title: ['name'],
    fields: ['name', 'starts_at', 'ends_at', 'weekdays', 'user_ids'],
  },
  { ...STAFF, table: 'teams', title: ['name'], fields: ['name', 'user_ids', 'limits'] },
  {
    table: 'stations',
    needs: 'admin',
    title: ['name'],
    fields: ['name', 'user_ids', 'holds_confidential', 'revoked_at'],
  },
  {
    table: 'warehouses',
    title: ['name'],
    fields: ['name', 'custom_id', 'full_address', 'is_default', 'is_closed', 'affiliate'],
  },
  {
    table: 'order_sources',
    title: ['name'],
    fields: ['name', 'source', 'page_id', 'custom_id', 'is_removed'],
  },
  { table: 'payment_accounts', title: ['number'], fields: ['number', 'holder', 'is_default'] },
  {
    table: 'carrier_accounts',
    title: ['partner_id', 'name'],
    fields: ['name', 'customer_code', 'is_default', 'is_removed'],
  },
  { ...NAMED, table: 'custom_carriers' },
  { ...NAMED, table: 'tags' },
  {
    table: 'commission_formulas',
    needs: Can.ConfigureCommission,
    title: ['name'],
    fields: ['name'],
    context: ['formula'],
    restate: ({ before, after }) => ({
      before: before && formulaCells(before),
      after: after && formulaCells(after),
    }),
  },
  { ...NAMED, table: 'return_reasons' },
  { table: 'customer_levels', title: ['name'], fields: ['name'] },
  {
    table: 'level_rules',
    owner: ['id', 'customer_levels'],
    title: [],
    fields: ['least_amount', 'least_orders', 'needs_both'],
  },
  { table: 'order_views', title: ['name'], fields: ['name', 'layout'] },
  { table: 'saved_reports', title: ['name'], fields: ['name', 'definition'] },
  { table: 'dashboards', title: ['name'], fields: ['name', 'layout'] },
  { table: 'report_formulas', title: ['name'], fields: ['name', 'expression', 'is_removed'] },
  {
    table: 'print_designs',
    title: [],
    fields: ['source', 'options'],
    types: { source: 'opaque' },
  },
]

export const IMPORT_TOPIC: Topic = {
  table: 'import_log',
  title: [],
  fields: ['outcome', 'created', 'updated', 'rejected_count'],
}
