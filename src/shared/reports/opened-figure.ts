import type { Day } from '../dates'
import { type ReportDefinition, type ResolvedScope, resolveScope, type ShownFigure } from './definition'
import type { Group } from './report'

/** A cell, bar, point or slice of a report. */
export interface OpenedFigure extends ShownFigure {
  /** With its keys in the figure's own period. A total has none. */
  group?: Group
  /** For a pie's last slice: the keys of the other slices, since it holds every group but those. */
  besides?: string[]
  /** It is of the period that the report is compared with. */
  isPrevious: boolean
  value: number | null | undefined
}

/** The scope that holds exactly the orders behind one figure. */
export function scopeOfFigure(
  definition: Partial<ReportDefinition>,
  { group, besides, isPrevious }: Pick<OpenedFigure, 'group' | 'besides' | 'isPrevious'>,
  today: Day,
): ResolvedScope {
  const { group_by, then_by } = definition
  const { compare, ...scope } = resolveScope(definition, today)
  const ofPeriod = { ...scope, ...(isPrevious ? compare : {}) }
  if (group_by && besides) return { ...ofPeriod, except: { [group_by]: besides } }
  const filters = { ...scope.filters }
  if (group_by && group) filters[group_by] = [group.key]
  if (then_by && group?.then_key !== undefined) filters[then_by] = [group.then_key]
  return { ...ofPeriod, filters }
}
