import { requirePermission } from '@core/engine/admit'
import { MEASURES } from '@shared/reports/measures'
import type { Report } from '@shared/reports/report'
import type { JobContext } from '../host/entries'
import type { ReportRequest } from './request'

/** Only for jobs on the lane `reports`, which owns the one process that may open the facts. */
export async function runReport(request: ReportRequest, context: JobContext): Promise<Report> {
  const needs = request.measures.flatMap((measure) => MEASURES[measure].needs ?? [])
  requirePermission(context.actor, needs)
  const { askEngine } = await import('./engine')
  return askEngine(request, context)
}
