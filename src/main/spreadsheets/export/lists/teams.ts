import { NoInput } from '@core/engine/fields'
import { weekdayNames } from '@shared/weekdays'
import { z } from 'zod'
import { flagColumn, nameColumn, percentOf } from './cells'
import { gatheredList, type ListContext } from './list-export'

async function withPeople<Row extends { user_ids: readonly string[] }>(
  rows: readonly Row[],
  { read }: ListContext,
): Promise<(Row & { people: string })[]> {
  const members = await read('staff.members', {})
  return rows.map((row) => ({
    ...row,
    people: members.flatMap(({ id, name }) => (row.user_ids.includes(id) ? name : [])).join(', '),
  }))
}

const teams = gatheredList({
  query: 'staff.listTeams',
  kind: 'teams',
  title: 'listColumns.titles.teams',
  filter: z.strictObject({ kind: z.string().optional() }),
  async gather(context, { kind }) {
    const all = await context.read('staff.listTeams', {})
    return withPeople(
      all.filter((team) => team.kind === (kind ?? team.kind)),
      context,
    )
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('listColumns.kind'), type: 'text', of: (row) => t(`staff.teams.${row.kind}.title`) },
    { title: t('staff.title'), type: 'text', width: 60, of: (row) => row.people },
  ],
})

const workShifts = gatheredList({
  query: 'staff.listShifts',
  kind: 'work-shifts',
  title: 'staff.shifts.title',
  filter: NoInput,
  gather: async (context) => withPeople(await context.read('staff.listShifts', {}), context),
  columns: ({ translator: { t, language } }) => [
    nameColumn(t),
    { title: t('staff.shifts.starts'), type: 'code', width: 12, of: (row) => row.starts_at },
    { title: t('staff.shifts.ends'), type: 'code', width: 12, of: (row) => row.ends_at },
    {
      title: t('staff.shifts.days'),
      type: 'text',
      width: 40,
      of: ({ weekdays }) =>
        weekdayNames(language)
          .flatMap(({ value, label }) => (weekdays.includes(value) ? label : []))
          .join(', '),
    },
    { title: t('staff.title'), type: 'text', width: 60, of: (row) => row.people },
  ],
})

/** A row for each level of a formula that has levels. */
const commissionFormulas = gatheredList({
  query: 'commission.formulas',
  kind: 'commission-formulas',
  title: 'rewards.commission.formulas',
  filter: NoInput,
  async gather(context) {
    const formulas = await withPeople(await context.read('commission.formulas', {}), context)
    const classes = [
      ...(await context.read('catalog.listCategories', {})),
      ...(await context.read('stock.listWarehouses', {})),
    ]
    return formulas.flatMap((formula) => {
      const {
        type,
        value,
        levels,
        products,
        setting: { filter },
      } = formula
      const listed = classes.filter(({ id }) =>
        [...filter.category_ids, ...filter.warehouse_ids].includes(id),
      )
      const limits = [...products, ...listed].map(({ name }) => name).join(', ')
      const flat = {
        value,
        is_percent: type === 'percent',
        by_unit: type === 'unit',
        condition: null,
        is_revenue: true,
      }
      const steps = type === 'level' ? levels : [flat]
      return steps.map((step) => ({ ...formula, ...step, limits }))
    })
  },
  columns: ({ translator: { t, source } }) => [
    nameColumn(t),
    {
      title: t('listColumns.fromRevenue'),
      type: 'money',
      of: (row) => (row.is_revenue ? row.condition : null),
    },
    {
      title: t('listColumns.fromQuantity'),
      type: 'number',
      of: (row) => (row.is_revenue ? null : row.condition),
    },
    {
      title: t('listColumns.ofRevenue'),
      type: 'percent',
      of: (row) => (row.is_percent ? percentOf(row.value) : null),
    },
    {
      title: t('listColumns.perPiece'),
      type: 'money',
      of: (row) => (!row.is_percent && row.by_unit ? row.value : null),
    },
    {
      title: t('listColumns.perOrder'),
      type: 'money',
      of: (row) => (row.is_percent || row.by_unit ? null : row.value),
    },
    {
      title: t('listColumns.earner'),
      type: 'text',
      of: (row) => t(`rewards.commission.earners.${row.setting.user_type}`),
    },
    { title: t('staff.title'), type: 'text', width: 40, of: (row) => row.people },
    {
      title: t('orders.fields.source'),
      type: 'text',
      of: (row) => row.source.map((id) => source(id)).join(', '),
    },
    {
      title: t('logFields.level_period'),
      type: 'text',
      of: ({ type, setting }) =>
        type === 'level' ? t(`rewards.commission.periods.${setting.period}`) : null,
    },
    {
      title: t('rewards.commission.leastRevenue'),
      type: 'money',
      of: ({ setting }) => setting.revenue || null,
    },
    flagColumn(t('logFields.is_less'), t, ({ setting }) => setting.is_less),
    { title: t('rewards.commission.limitedTo'), type: 'text', width: 40, of: (row) => row.limits },
    flagColumn(t('logFields.only_upsold'), t, ({ setting }) => setting.filter.is_upsale),
  ],
})

export const TEAM_LISTS = [teams, workShifts, commissionFormulas]
