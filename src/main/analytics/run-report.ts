import { requirePermission } from '@core/engine/admit'
import { type Actor, Can, may } from '@shared/permissions'
import { type Column, columnNeeds } from '@shared/reports/columns'
import { type Grouping, groupingNeeds } from '@shared/reports/groupings'
import type { OrdersBehind, Report } from '@shared/reports/report'
import { CanThere, warehousesWithout } from '@shared/warehouse-permissions'
import type { JobContext } from '../host/entries'
import { type Asker, narrowedBy, type OrdersRequest, type ReportRequest, type Scope } from './request'

const OF_PROVINCES: readonly Grouping[] = ['Order.province_id', 'Order.region_filter']

async function admit(
  asked: { scope: Scope; groupings: Grouping[]; columns: Column[] },
  { actor, shop }: JobContext,
): Promise<Asker> {
  const groupings = [...asked.groupings, ...narrowedBy(asked.scope)]
  requirePermission(actor, [Can.ViewReports, ...asked.columns.flatMap(columnNeeds)])
  for (const grouping of groupings) requirePermission(actor, groupingNeeds(grouping))
  const needsProvinces = groupings.some((grouping) => OF_PROVINCES.includes(grouping))
  return {
    only_of: may(actor, Can.ViewAllReports) ? undefined : actor.id,
    barred_warehouse_ids: warehousesWithout(actor, CanThere.ViewReports),
    provinces: needsProvinces ? await (await import('./provinces')).provincesOf(shop) : [],
  }
}

/** A report by tag or by carrier has rows only for those that the user's department uses. */
function departmentFilters(
  { filters }: Scope,
  groupings: Grouping[],
  { department }: Actor,
): Scope['filters'] {
  const allowed: Scope['filters'] = {
    'Order.tag': department?.tags,
    'Order.partner_id': department?.partners.map(String),
  }
  const limited = groupings.filter((grouping) => allowed[grouping]?.length && !filters[grouping])
  return { ...filters, ...Object.fromEntries(limited.map((grouping) => [grouping, allowed[grouping]])) }
}

/** Only for jobs on the lane `reports`, which owns the one process that may open the facts. */
export async function runReport(request: ReportRequest, context: JobContext): Promise<Report> {
  const groupings = request.then_by ? [request.group_by, request.then_by] : [request.group_by]
  const asker = await admit({ scope: request, groupings, columns: request.measures }, context)
  const { askEngine } = await import('./engine')
  const filters = departmentFilters(request, groupings, context.actor)
  return askEngine('report', { request: { ...request, filters }, asker }, context)
}

export async function findOrdersBehind(request: OrdersRequest, context: JobContext): Promise<OrdersBehind> {
  const asker = await admit({ scope: request, groupings: [], columns: [request.measure] }, context)
  const { askEngine } = await import('./engine')
  return askEngine('orders', { request, asker }, context)
}
