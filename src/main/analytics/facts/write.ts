import { type DuckDBAppender, type DuckDBConnection, listValue } from '@duckdb/node-api'
import { sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import { wallClock } from '@shared/dates'
import { deriveFacts, type Fact } from './derive'
import { AMOUNTS, type Cells, LINE_COLUMNS, ORDER_COLUMNS } from './schema'
import type { Source, SourceOrder } from './source'

type Cell = string | number | null

const ORDER_NAMES = Object.keys(ORDER_COLUMNS) as (keyof typeof ORDER_COLUMNS)[]
const LINE_NAMES = Object.keys(LINE_COLUMNS) as (keyof typeof LINE_COLUMNS)[]
const GIVEN_IDS = '(select unnest($1::uuid[]))'

/** DuckDB casts each cell to its column's type; a double holds every safe integer exactly. */
function appendRow(appender: DuckDBAppender, ...parts: Cell[][]): void {
  for (const cells of parts) {
    for (const cell of cells) {
      if (cell === null) appender.appendNull()
      else if (typeof cell === 'string') appender.appendVarchar(cell)
      else appender.appendDouble(cell)
    }
  }
  appender.endRow()
}

function orderCells(order: SourceOrder, { state, lines }: Fact, timezone: string): Cell[] {
  const cells: Cells<typeof ORDER_COLUMNS> = {
    order_id: order.id,
    state,
    inserted_at: order.inserted_at,
    day: Number(order.business_date.replaceAll('-', '')),
    hour: wallClock(order.inserted_at, timezone).getUTCHours(),
    status: order.status,
    source: order.source,
    warehouse_id: order.warehouse_id,
    customer_id: order.customer_id,
    is_prepaid: Number(lines.some((line) => line.prepaid > 0)),
  }
  return ORDER_NAMES.map((name) => cells[name])
}

function appendLines(appender: DuckDBAppender, ofOrder: Cell[], { lines }: Fact): void {
  const products = new Set<string>()
  const variations = new Set<string>()
  for (const line of lines) {
    const cells: Cells<typeof LINE_COLUMNS> = {
      product_id: line.product_id,
      variation_id: line.variation_id,
      is_first_of_product: Number(!products.has(line.product_id)),
      is_first_of_variation: Number(!variations.has(line.variation_id)),
    }
    products.add(line.product_id)
    variations.add(line.variation_id)
    const amounts = AMOUNTS.map((amount) => line[amount])
    appendRow(
      appender,
      ofOrder,
      LINE_NAMES.map((name) => cells[name]),
      amounts,
    )
  }
}

export async function addFacts(
  duck: DuckDBConnection,
  sources: readonly Source[],
  timezone: string,
): Promise<void> {
  const orders = await duck.createAppender('order_facts')
  const lines = await duck.createAppender('line_facts')
  const returns = await duck.createAppender('counted_returns')
  for (const source of sources) {
    for (const fact of deriveFacts(source)) {
      const ofOrder = orderCells(source.order, fact, timezone)
      const amounts = AMOUNTS.map((amount) => sum(fact.lines, (line) => line[amount]))
      appendRow(orders, ofOrder, amounts)
      appendLines(lines, ofOrder, fact)
    }
    for (const id of unique(source.returned.map((line) => line.return_id))) {
      appendRow(returns, [id, source.order.id])
    }
  }
  for (const appender of [orders, lines, returns]) appender.closeSync()
}

export async function removeFacts(duck: DuckDBConnection, orderIds: readonly string[]): Promise<void> {
  for (const table of ['order_facts', 'line_facts', 'counted_returns']) {
    await duck.run(`delete from ${table} where order_id in ${GIVEN_IDS}`, [listValue(orderIds)])
  }
}

/** A return that was erased, or moved to another order, no longer says which order it was counted under. */
export async function ordersCounting(
  duck: DuckDBConnection,
  returnIds: readonly string[],
): Promise<string[]> {
  const statement = `select order_id::text from counted_returns where return_id in ${GIVEN_IDS}`
  const result = await duck.runAndReadAll(statement, [listValue(returnIds)])
  return result.getRows().map(([id]) => String(id))
}
