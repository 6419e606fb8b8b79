import { Day, page, says, text } from '@core/engine/fields'
import { Criteria } from '@core/order-list/filter'
import { LANGUAGES } from '@shared/locales'
import { columnKey } from '@shared/reports/columns'
import { MAX_FORMULA_LENGTH } from '@shared/reports/formula'
import { DATE_BASES, GROUPINGS, type Grouping, STAFF_ROLES } from '@shared/reports/groupings'
import { isMeasure, MEASURE_NAMES, SIDES } from '@shared/reports/measures'
import { z } from 'zod'

/** A sort by this goes by the rows' names, or for days and ranges by their own order. */
export const BY_LABEL = 'label'

const Formula = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z\d][\w:.-]{0,99}$/i)
    .refine((id) => !isMeasure(id) && id !== BY_LABEL),
  name: text(250),
  expression: z.string().max(MAX_FORMULA_LENGTH),
  unit: z.enum(['money', 'number', 'percent']),
})

const Column = z.union([z.enum(MEASURE_NAMES), Formula])

const KeysByGrouping = z.partialRecord(z.enum(GROUPINGS), z.array(z.string().max(600)).min(1).max(1000))

const SCOPE = {
  from: Day.optional(),
  to: Day.optional(),
  basis: z.enum(DATE_BASES).default('created'),
  staff_role: z.enum(STAFF_ROLES).default('seller'),
  /** For any grouping, the keys of the groups to keep. */
  filters: KeysByGrouping.default({}),
  /** The same for the groups to leave out. */
  except: KeysByGrouping.default({}),
  criteria: Criteria.omit({ review: true }).default({}),
}

const isForward = ({ from, to }: { from?: string; to?: string }): boolean => !from || !to || from <= to
const BACKWARD = { ...says('reports.errors.backwardRange'), path: ['from'] }

export const ReportRequest = z
  .strictObject({
    ...SCOPE,
    group_by: z.enum(GROUPINGS),
    then_by: z.enum(GROUPINGS).optional(),
    measures: z.array(Column).min(1).max(100),
    /** The period to set beside this one. */
    compare: z.strictObject({ from: Day, to: Day }).refine(isForward, BACKWARD).optional(),
    sort: z
      .strictObject({
        by: z.string(),
        side: z.enum(SIDES).optional(),
        descending: z.boolean().default(false),
      })
      .optional(),
    offset: page.offset,
    /** Without it, every row. */
    limit: z.int().min(1).max(1000).optional(),
    /** Keeps this many rows: those with the largest net figure of the first measure, largest first. */
    top: z.int().min(1).optional(),
    /** Of the labels. The default is the shop's. */
    language: z.enum(LANGUAGES).optional(),
  })
  .refine(isForward, BACKWARD)
  .refine(({ group_by, then_by }) => group_by !== then_by, {
    ...says('reports.errors.sameGrouping'),
    path: ['then_by'],
  })
  .refine(({ sort, measures }) => !sort || [BY_LABEL, ...measures.map(columnKey)].includes(sort.by), {
    ...says('reports.errors.unknownSort'),
    path: ['sort'],
  })

export type ReportRequest = z.output<typeof ReportRequest>

export const OrdersRequest = z
  .strictObject({ ...SCOPE, ...page, measure: Column, side: z.enum(SIDES) })
  .refine(isForward, BACKWARD)

export type OrdersRequest = z.output<typeof OrdersRequest>

/** Which facts a report counts. */
export type Scope = Pick<ReportRequest, keyof typeof SCOPE>

/** The groupings by which a scope keeps facts or leaves them out. */
export function narrowedBy({ filters, except }: Scope): Grouping[] {
  return Object.keys({ ...filters, ...except }) as Grouping[]
}

/** A province as reports know it. */
export interface Province {
  key: string
  name: string
  region_type?: number
  /** Its own id, and those of the provinces that were merged into it. */
  ids: string[]
  /** What a written address in it may end with. */
  endings: string[]
}

/** What the engine is told beside a request. */
export interface Asker {
  /** The user whose orders alone count. */
  only_of?: string
  /** The warehouses whose orders do not count for this user. */
  barred_warehouse_ids: string[]
  /** Empty unless the request is about provinces or regions. */
  provinces: Province[]
}
