import { refusal } from '@shared/failure'
import { z } from 'zod'
import type { Sqlite } from '../../db/sqlite'
import { type JobContext, job } from '../../host/entries'
import { BYTE_ORDER_MARK, textField } from '../../spreadsheets/write/csv'
import { saveZip, type ZipEntry } from '../zip'
import { dataPackage, headerOf, readme } from './guide'
import { type ExportedTable, exportedTables } from './tables'

type Cell = string | number | null

const ROWS_PER_CHUNK = 2000

function line(cells: readonly Cell[]): string {
  return `${cells.map((cell) => (typeof cell === 'string' ? textField(cell) : (cell ?? ''))).join(',')}\r\n`
}

function mediaTypeSql({ file }: ExportedTable): string {
  return file?.type ? `'${file.type}'` : 'media_type'
}

/** Ids and types come from users' files too, so neither may lead out of the folder. */
function pathOf(table: ExportedTable, id: Cell | undefined, mediaType: Cell | undefined): string {
  const ending =
    /\/(png|jpeg|gif|webp|svg|pdf|csv|xml)\b/.exec(String(mediaType))?.[1]?.replace('jpeg', 'jpg') ?? 'bin'
  return `files/${table.name}/${encodeURIComponent(String(id))}.${ending}`
}

function* csvOf(table: ExportedTable, sqlite: Sqlite, onRows: (count: number) => void): Generator<string> {
  const columns = table.columns.map(({ name }) => `"${name}"`)
  const ofFile = table.file ? ['id', mediaTypeSql(table)] : []
  const rows = sqlite.prepare<[], Cell[]>(`select ${[...columns, ...ofFile]} from ${table.name}`).raw()
  yield BYTE_ORDER_MARK + line(headerOf(table))
  let lines: string[] = []
  for (const row of rows.iterate()) {
    lines.push(line(table.file ? [...row.slice(0, -2), pathOf(table, row.at(-2), row.at(-1))] : row))
    if (lines.length < ROWS_PER_CHUNK) continue
    yield lines.join('')
    onRows(lines.length)
    lines = []
  }
  yield lines.join('')
  onRows(lines.length)
}

function* filesOf(table: ExportedTable, sqlite: Sqlite): Generator<ZipEntry> {
  if (!table.file) return
  const files = sqlite.prepare<[], string[]>(
    `select id, ${mediaTypeSql(table)}, ${table.file.column} from ${table.name}`,
  )
  for (const [id, mediaType, base64 = ''] of files.raw().iterate())
    yield { name: pathOf(table, id, mediaType), content: Buffer.from(base64, 'base64') }
}

function* entriesOf(tables: readonly ExportedTable[], context: JobContext): Generator<ZipEntry> {
  const { sqlite, shop, now, progress } = context
  yield { name: 'README.md', content: readme(tables, shop, now) }
  yield { name: 'datapackage.json', content: dataPackage(tables, shop, now) }
  const total = tables.reduce((sum, { rows }) => sum + rows, 0)
  let done = 0
  const onRows = (count: number): void => {
    done += count
    progress({ step: 'exporting.writing', done, total })
  }
  for (const table of tables) {
    yield { name: `tables/${table.name}.csv`, content: csvOf(table, sqlite, onRows) }
    yield* filesOf(table, sqlite)
  }
  const templates = sqlite.prepare<[], string[]>(
    'select id, source from print_designs where source is not null',
  )
  for (const [id, source = ''] of templates.raw().all())
    yield { name: `templates/${id}.liquid`, content: source }
}

export const exportShop = job({
  name: 'exports.shop',
  needs: 'admin',
  lane: 'files',
  reads: [],
  input: z.strictObject({ file: z.string().min(1) }),
  async run({ file }, context) {
    // Its costs and books would come out empty, in an export that calls itself whole.
    if (context.actor.withheld) throw refusal('stations.withheld')
    const tables = exportedTables(context.sqlite)
    await saveZip(file, entriesOf(tables, context), context.signal)
    return { file, tables: tables.length, rows: tables.reduce((sum, { rows }) => sum + rows, 0) }
  },
})
