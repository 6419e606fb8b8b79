import { Day, says } from '@core/engine/fields'
import { LANGUAGES } from '@shared/locales'
import { GROUPINGS } from '@shared/reports/groupings'
import { MEASURE_NAMES } from '@shared/reports/measures'
import { z } from 'zod'

export const ReportRequest = z
  .strictObject({
    group_by: z.enum(GROUPINGS),
    measures: z.array(z.enum(MEASURE_NAMES)).min(1).max(100),
    from: Day.optional(),
    to: Day.optional(),
    /** For any grouping, the keys of the groups to keep. */
    filters: z.partialRecord(z.enum(GROUPINGS), z.array(z.string().max(50)).min(1).max(1000)).default({}),
    /** Keeps this many rows: those with the largest net figure of the first measure, largest first. */
    top: z.int().min(1).optional(),
    /** Of the labels. The default is the shop's. */
    language: z.enum(LANGUAGES).optional(),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    ...says('reports.errors.backwardRange'),
    path: ['from'],
  })

export type ReportRequest = z.output<typeof ReportRequest>
