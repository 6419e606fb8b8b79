import { readCarriers } from '@core/carriers/directory'
import { readTags } from '@core/orders/tags'
import { readNodes } from '@core/sources/store'
import { isShipmentState } from '@shared/carriers/shipment-states'
import { NAMED_CARRIER, NO_CARRIER, NOBODY, type Range } from '@shared/order-filters'
import { NO_SOURCE, originLabel } from '@shared/order-sources'
import { daysText } from '@shared/reports/days-text'
import type { DefinedRequest } from '@shared/reports/definition'
import { familyOf, type Grouping } from '@shared/reports/groupings'
import type { Report } from '@shared/reports/report'
import type { Translator } from '@shared/translator'
import type { ExportContext } from './control-totals'

const MAX_NAMED = 30

type Criteria = NonNullable<DefinedRequest['criteria']>
type Filter = [name: string, chosen: string | undefined]
export type Run = (request: DefinedRequest) => Promise<Report>

function listed(names: readonly string[], { t }: Translator): string {
  const rest = names.length > MAX_NAMED ? ` ${t('imports.andMore', { count: names.length - MAX_NAMED })}` : ''
  return names.slice(0, MAX_NAMED).join(', ') + rest
}

function rangeText({ min, max }: Range = {}, { t }: Translator): string | undefined {
  if (max === undefined) return min === undefined ? undefined : t('orderList.range.summary.atLeast', { min })
  return t(`orderList.range.summary.${min === undefined ? 'atMost' : 'between'}`, { min, max })
}

function attributesText(attributes: Criteria['attributes'], { t }: Translator): string | undefined {
  if (!attributes) return undefined
  const { chosen, match, count } = attributes
  const values = chosen
    .map(({ name, value }) => `${name} ${value}`)
    .join(` ${t(`orderList.attributes.${match}`)} `)
  const counted =
    count === 0 ? t('orderList.attributes.none') : count && t('orderList.attributes.counted', { count })
  return [values, counted].filter(Boolean).join(', ')
}

async function sourcesText(
  { sources }: Criteria,
  { db, translator }: ExportContext,
): Promise<string | undefined> {
  if (!sources?.chosen.length) return undefined
  const nodes = await readNodes(db)
  const labels = sources.chosen.map((one) =>
    one === NO_SOURCE
      ? translator.source(null)
      : originLabel({ source: one.source, account: one.account ?? '' }, nodes, translator.source),
  )
  const names = listed(labels, translator)
  return sources.exclude ? translator.t('sourceTree.filter.except', { names }) : names
}

async function criteriaFilters(criteria: Criteria, context: ExportContext): Promise<Filter[]> {
  const { db, shop, translator } = context
  const { t } = translator
  const carriers = await readCarriers(db, shop)
  const users = await db.selectFrom('users').select(['id', 'name']).execute()
  const warehouses = await db.selectFrom('warehouses').select(['id', 'name']).execute()
  const named = (known: { id: string; name: string }[], ids: readonly string[] = []): string =>
    listed(
      ids.map((id) => known.find((one) => one.id === id)?.name ?? t('common.deleted')),
      translator,
    )
  const knownCarriers = [
    { id: NO_CARRIER, name: t('orderList.filters.noCarrier') },
    ...carriers.map(({ partner_id, partner_name }) => ({ id: String(partner_id), name: partner_name })),
    ...(criteria.carriers ?? [])
      .filter((id) => id.startsWith(NAMED_CARRIER))
      .map((id) => ({ id, name: id.slice(NAMED_CARRIER.length) })),
  ]
  const states = (criteria.shipment_states ?? []).filter(isShipmentState)
  const tagNames = named(await readTags(db, shop), criteria.tags?.ids)
  return [
    [t('reports.groupings.Order.source'), await sourcesText(criteria, context)],
    [t('orderList.filters.carriers'), named(knownCarriers, criteria.carriers)],
    [t('orderList.filters.shipment_states'), states.map((state) => t(`carriers.states.${state}`)).join(', ')],
    [t('orderList.filters.warehouses'), named(warehouses, criteria.warehouses)],
    [
      t('orderList.filters.tags'),
      tagNames && t(`orderList.filters.tagSummary.${criteria.tags?.match ?? 'any'}`, { names: tagNames }),
    ],
    ...(['assignees', 'marketers', 'creators'] as const).map(
      (role): Filter => [
        t(`orderList.filters.roles.${role}`),
        named([{ id: NOBODY, name: t('staff.nobody') }, ...users], criteria[role]),
      ],
    ),
    [t('orderList.filters.attributes'), attributesText(criteria.attributes, translator)],
    [t('orderList.filters.pieces'), rangeText(criteria.pieces, translator)],
    [t('orderList.filters.success_rate'), rangeText(criteria.success_rate, translator)],
  ]
}

/** The engine names the groups, so a name that the user could not see in a report is not given here either. */
async function groupFilters(request: DefinedRequest, run: Run, translator: Translator): Promise<Filter[]> {
  const found: Filter[] = []
  for (const [group_by, keys] of Object.entries(request.filters ?? {}) as [Grouping, string[]][]) {
    const { rows } = await run({
      group_by,
      staff_role: request.staff_role,
      measures: ['total_order_count', 'product_count'],
      filters: { [group_by]: keys },
    })
    const names = rows.filter(({ key }) => keys.includes(key)).map(({ label }) => label)
    const count = keys.length - names.length
    const unnamed = count > 0 ? [translator.t('savedReports.export.withoutOrders', { count })] : []
    found.push([translator.t(`reports.groupings.${group_by}`), listed([...names, ...unnamed], translator)])
  }
  return found
}

function periodText(
  { compare, basis = 'created', ...range }: DefinedRequest,
  translator: Translator,
): string {
  const { t } = translator
  return [
    daysText(range, translator),
    basis !== 'created' && t('savedReports.export.basis', { basis: t(`reports.bases.${basis}`) }),
    compare && t('savedReports.export.comparedWith', { days: translator.dayRange(compare) }),
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Everything that a reader must know to tell which orders a report's figures are of. */
export async function scopeCaption(
  request: DefinedRequest,
  { is_own_only }: Report,
  run: Run,
  context: ExportContext,
): Promise<string[]> {
  const { translator, actor } = context
  const { t } = translator
  const { group_by, then_by = group_by, filters = {}, criteria = {}, staff_role = 'seller' } = request
  const groupings = [group_by, then_by, ...(Object.keys(filters) as Grouping[])]
  const isByStaff = groupings.some((grouping) => familyOf(grouping) === 'User')
  const lines: Filter[] = [
    ...(await criteriaFilters(criteria, context)),
    ...(await groupFilters(request, run, translator)),
    [t('savedReports.export.staffRole'), isByStaff ? t(`reports.staffRoles.${staff_role}`) : undefined],
    ...request.measures.flatMap((column): Filter[] =>
      typeof column === 'string' ? [] : [[column.name, column.expression]],
    ),
  ]
  return [
    periodText(request, translator),
    ...(is_own_only ? [t('savedReports.export.ownOnly', { name: actor.name })] : []),
    ...lines.flatMap(([name, chosen]) => (chosen ? `${name}: ${chosen}` : [])),
  ]
}
