import { parseInput, requirePermission } from '@core/engine/admit'
import type { Query } from '@core/engine/entries'
import { runQuery } from '@core/engine/run-query'
import { coreEntries } from '@core/registry'
import { chunks, present } from '@shared/collections'
import type { MessageKey } from '@shared/locales'
import type { Needs } from '@shared/permissions'
import type { TypedCall } from '@shared/rpc'
import type { z } from 'zod'
import type { CoreApi } from '../../../host/entries'
import type { Sheet } from '../../write/sheet'
import { BATCH_SIZE } from '../columns'
import { captionOf, type ExportContext } from '../control-totals'
import { type OfferedColumns, type RowBatches, streamedSheet, summedSheet } from '../summed-sheet'

const ROWS_PER_READ = 1000

type RowsOf<Result> = Result extends { rows: readonly (infer Row)[] }
  ? Row
  : Result extends readonly (infer Row)[]
    ? Row
    : never

export interface ListContext extends ExportContext {
  /** Runs a query as the exporting user, on the export's own view of the shop. */
  read: TypedCall<CoreApi>
}

/** How the list that a query answers becomes a sheet. The query's own permissions and filters hold. */
export interface ListExport<Name extends keyof CoreApi = keyof CoreApi> {
  query: Name
  /** Its KIND for `sampan export`. */
  kind: string
  title: MessageKey
  /** Beside what the query needs. */
  needs?: Needs
  /** The query answers with every row at once, and takes no `offset` and `limit`. */
  isWhole?: true
  /** For a query whose `total` is not the whole list's. */
  count?(context: ListContext, input: CoreApi[Name]['input']): Promise<number>
  columns(
    context: ListContext,
    input: CoreApi[Name]['input'],
  ):
    | OfferedColumns<RowsOf<CoreApi[Name]['result']>>
    | Promise<OfferedColumns<RowsOf<CoreApi[Name]['result']>>>
}

export function listExport<const Name extends keyof CoreApi>(list: ListExport<Name>): ListExport<Name> {
  return list
}

/** A list that its screen puts together from queries, or from a part of one. Their permissions hold through `read`. */
export interface GatheredList<
  Name extends string = string,
  Filter extends z.ZodType = z.ZodType,
  Row = unknown,
> {
  /** The name that `exports.list` knows it by. */
  query: Name
  /** Its KIND for `sampan export`. A list that only a screen holds has none. */
  kind?: string
  title: MessageKey
  needs?: Needs
  filter: Filter
  gather(context: ListContext, filter: z.output<Filter>): Promise<readonly Row[]>
  columns(context: ListContext, filter: z.output<Filter>): OfferedColumns<Row>
}

export function gatheredList<const Name extends string, Filter extends z.ZodType, Row>(
  list: GatheredList<Name, Filter, Row>,
): GatheredList<Name, Filter, Row> {
  return list
}

export function withReader(context: ExportContext): ListContext {
  const read = (name: string, input: unknown): Promise<unknown> => {
    const entry = present(coreEntries.find((one) => one.name === name)) as Query
    return runQuery(context.db, entry, { user_id: context.actor.id, at: context.now, input })
  }
  return { ...context, read: read as ListContext['read'] }
}

type Answer = unknown[] | { rows: unknown[]; total?: number }

async function rowsOf(list: ListExport, input: object, context: ListContext): Promise<RowBatches<unknown>> {
  const readFrom = async (offset: number): Promise<{ rows: unknown[]; total?: number }> => {
    const window = list.isWhole ? {} : { offset, limit: ROWS_PER_READ }
    const answer = (await context.read(list.query, { ...input, ...window })) as Answer
    return Array.isArray(answer) ? { rows: answer } : answer
  }
  const first = await readFrom(0)
  const count = (await list.count?.(context, input)) ?? first.total ?? first.rows.length
  async function* batches(): AsyncGenerator<unknown[]> {
    yield* chunks(first.rows, BATCH_SIZE)
    if (list.isWhole) return
    for (let offset = ROWS_PER_READ; offset < count; offset += ROWS_PER_READ) {
      yield* chunks((await readFrom(offset)).rows, BATCH_SIZE)
    }
  }
  return { count, batches: batches() }
}

async function tableOf(
  list: ListExport | GatheredList,
  input: object,
  context: ListContext,
): Promise<Omit<Sheet, 'name'>> {
  const totalsName = context.translator.t('documents.total')
  if ('gather' in list) {
    const filter = parseInput(list.filter, input)
    return summedSheet(await list.gather(context, filter), totalsName, list.columns(context, filter))
  }
  const rows = await rowsOf(list, input, context)
  return streamedSheet(rows, totalsName, (await list.columns(context, input)) as OfferedColumns<unknown>)
}

export async function listSheet(
  list: ListExport | GatheredList,
  input: object,
  exporting: ExportContext,
): Promise<Sheet> {
  const context = withReader(exporting)
  requirePermission(context.actor, list.needs ?? 'member')
  const name = context.translator.t(list.title)
  return { ...(await tableOf(list, input, context)), name, caption: captionOf(name, context) }
}
