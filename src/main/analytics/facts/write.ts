import type { Shop } from '@core/shop/tables'
import { DOUBLE, type DuckDBConnection, DuckDBDataChunk, listValue, VARCHAR } from '@duckdb/node-api'
import { sum } from '@shared/arithmetic'
import { chunks, unique } from '@shared/collections'
import { cellsOfAd, cellsOfOrder, type FactCells } from './cells'
import type { CodeBook, Codes } from './codes'
import type { Facts } from './fact-file'
import { placeReader } from './places'
import {
  AMOUNTS,
  DATE_COLUMNS,
  LINE_NUMBERS,
  LINE_TEXTS,
  ORDER_NUMBERS,
  ORDER_TEXTS,
  type TextColumn,
} from './schema'
import type { Sources } from './source'

type Cell = string | number | null

const ROWS_PER_CHUNK = 2048
const GIVEN_IDS = '(select unnest($1::uuid[]))'

/** DuckDB casts each cell to its column's type; a double holds every safe integer exactly. */
export async function append(duck: DuckDBConnection, table: string, rows: Cell[][]): Promise<void> {
  if (!rows[0]) return
  const types = rows[0].map((cell) => (typeof cell === 'string' ? VARCHAR : DOUBLE))
  const appender = await duck.createAppender(table)
  for (const some of chunks(rows, ROWS_PER_CHUNK)) {
    const chunk = DuckDBDataChunk.create(types, some.length)
    chunk.setRows(some)
    appender.appendDataChunk(chunk)
  }
  appender.closeSync()
}

async function encoder<Name extends TextColumn>(
  codes: Codes,
  names: readonly Name[],
): Promise<(texts: Partial<Record<Name, string>>) => Cell[]> {
  const books: [Name, CodeBook][] = []
  for (const name of names) books.push([name, await codes.of(name)])
  return (texts) =>
    books.map(([name, book]) => {
      const text = texts[name]
      return text === undefined ? null : book.codeOf(text)
    })
}

function inOrder<Name extends string>(
  names: readonly Name[],
): (cells: Partial<Record<Name, Cell>>) => Cell[] {
  return (cells) => names.map((name) => cells[name] ?? null)
}

const orderNumbers = inOrder(Object.keys(ORDER_NUMBERS))
const lineNumbers = inOrder(Object.keys(LINE_NUMBERS))
const dates = inOrder(DATE_COLUMNS)
const amounts = inOrder(AMOUNTS)

export async function lastSerial(duck: DuckDBConnection): Promise<number> {
  return Number((await duck.runAndReadAll('select max(serial) from order_facts')).value(0, 0))
}

/** `serials` are those that the orders had before, which they keep. */
export async function addFacts(
  { duck, codes }: Facts,
  sources: Sources,
  shop: Shop,
  serials: ReadonlyMap<string, number> = new Map(),
): Promise<void> {
  const placeOf = placeReader(shop)
  let last = Math.max(await lastSerial(duck), ...serials.values())
  const facts: FactCells[] = [
    ...sources.orders.flatMap((source) =>
      cellsOfOrder(source, serials.get(source.order.id) ?? ++last, shop, placeOf),
    ),
    ...sources.ads.map(cellsOfAd),
  ]
  const [orderTexts, lineTexts] = [await encoder(codes, ORDER_TEXTS), await encoder(codes, LINE_TEXTS)]
  const [orders, lines]: [Cell[][], Cell[][]] = [[], []]
  for (const fact of facts) {
    const head = [
      fact.order_id,
      ...orderNumbers(fact.numbers),
      ...orderTexts(fact.texts),
      ...dates(fact.dates),
    ]
    orders.push(head.concat(AMOUNTS.map((amount) => sum(fact.lines, (line) => line.amounts[amount]))))
    for (const line of fact.lines) {
      lines.push(head.concat(lineNumbers(line.numbers), lineTexts(line.texts), amounts(line.amounts)))
    }
  }
  const used = await codes.of('amounts')
  for (const amount of AMOUNTS) {
    if (facts.some((fact) => fact.lines.some((line) => line.amounts[amount] !== 0))) used.codeOf(amount)
  }
  const returns = sources.orders.flatMap(({ order, returned }) =>
    unique(returned.map((line) => line.return_id)).map((id) => [id, order.id]),
  )
  await append(duck, 'order_facts', orders)
  await append(duck, 'line_facts', lines)
  await append(duck, 'counted_returns', returns)
  await codes.save()
}

/** What the facts now say of these orders and ads. */
export async function writtenOrders(
  duck: DuckDBConnection,
  ids: readonly string[],
): Promise<{ ids: string[]; serials: Map<string, number>; customers: number[] }> {
  const statement = `select distinct order_id::text, serial, customer from order_facts where order_id in ${GIVEN_IDS}`
  const rows = (await duck.runAndReadAll(statement, [listValue(ids)])).getRows() as [
    string,
    number | null,
    number,
  ][]
  return {
    ids: rows.map(([id]) => id),
    serials: new Map(rows.flatMap(([id, serial]) => (serial === null ? [] : [[id, serial]]))),
    customers: rows.map(([, , customer]) => customer).filter(Boolean),
  }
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
  return ((await duck.runAndReadAll(statement, [listValue(returnIds)])).getColumns()[0] ?? []) as string[]
}

/** The orders whose lines were written with another weight than their variation now has. */
export async function ordersReweighed(
  { duck, codes }: Facts,
  variations: readonly { id: string; weight_grams: number }[],
): Promise<string[]> {
  if (variations.length === 0) return []
  const book = await codes.of('variation')
  const statement = `
    select distinct order_id::text from line_facts
    join (select unnest($1::integer[]) as variation, unnest($2::bigint[]) as weight) using (variation)
    where unit_weight != weight`
  const given = [
    variations.map(({ id }) => book.find(id) ?? -1),
    variations.map((one) => BigInt(one.weight_grams)),
  ]
  return ((await duck.runAndReadAll(statement, given.map(listValue))).getColumns()[0] ?? []) as string[]
}
