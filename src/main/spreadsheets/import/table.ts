import { present } from '@shared/collections'
import type { Message } from '@shared/failure'
import type { FieldType, SheetField } from '@shared/sheet-fields'
import { type Cell, cellText, isBlank } from '../read/sheet'
import { type ColumnSetting, columnReader, type Reading, type Value } from './cells'
import type { Findings } from './findings'
import { type Doubt, dateDoubt, numberDoubt, numberEvidence } from './formats'
import { type Heading, wordKey, wordKeys } from './headings'
import { type Layout, TOTAL_WORDS } from './layouts'
import type { ColumnView, Finding, ParseRequest } from './protocol'

const SAMPLES = 3
const SAMPLE_LENGTH = 60
const ROWS_SAMPLED = 200
const FIGURES: readonly FieldType[] = ['money', 'quantity']
const DISCOUNTS = ['line_discount', 'order_discount']
const TOTALS = new Set(wordKeys(TOTAL_WORDS))

export type Values = Record<string, Value | undefined>

/** One row's cells as values, by field. */
export interface Row {
  number: number
  ofDocument: Values
  ofLine: Values
  fault?: Finding
}

interface Column {
  field: SheetField
  index: number
  heading: string
  doubt?: Doubt
}

function percentagesIn({ field, heading }: Column): ColumnSetting['percentages'] {
  if (!DISCOUNTS.includes(field.name)) return undefined
  return heading.includes('%') ? 'always' : 'allowed'
}

/** The rows under a sheet's headings, read by what each column holds. */
export class Table {
  private readonly columns: Column[]
  private readonly body: (Cell[] | undefined)[]

  constructor(
    readonly file: string,
    private readonly heading: Heading,
    private readonly layout: Layout,
    private readonly request: ParseRequest,
    readonly findings: Findings,
  ) {
    this.body = heading.sheet.rows.slice(heading.index + 1)
    this.columns = layout.fields.flatMap((field) => {
      const index = heading.columns.get(field.name)
      return index === undefined ? [] : { field, index, heading: present(heading.titles[index]) }
    })
    this.settleFormats()
  }

  has(field: string): boolean {
    return this.heading.columns.has(field)
  }

  headingOf(field: string | undefined): string | undefined {
    return this.columns.find((column) => column.field.name === field)?.heading
  }

  finding(row: number | null, message: Message, field?: string): Finding {
    return { file: this.file, row, column: this.headingOf(field), message }
  }

  views(): ColumnView[] {
    const first = this.body.slice(0, ROWS_SAMPLED)
    return this.heading.titles.flatMap((heading, index) => {
      const texts = new Set(
        first.map((row) => cellText(row?.[index]).slice(0, SAMPLE_LENGTH)).filter(Boolean),
      )
      const { field, doubt } = this.columns.find((column) => column.index === index) ?? {}
      if (texts.size === 0 && !field && heading.startsWith('[')) return []
      const format = doubt && { choices: doubt.choices, chosen: doubt.chosen }
      return { heading, samples: [...texts].slice(0, SAMPLES), field: field?.name, format }
    })
  }

  /** Warns of what was assumed, and returns what the user has to settle. */
  questions(): Finding[] {
    return this.columns.flatMap(({ field, index, doubt }) => {
      if (!doubt || (doubt.chosen && !doubt.isAssumed)) return []
      const row =
        this.heading.index +
        2 +
        this.body.findIndex((cells) => cellText(cells?.[index]).includes(doubt.example))
      const params = { value: doubt.example, field: field.name }
      if (doubt.chosen) {
        this.findings.warn(
          this.finding(row, { message_code: `imports.assumed.${doubt.chosen}`, params }, field.name),
        )
        return []
      }
      const message_code =
        field.type === 'dateTime' ? 'imports.errors.dateOrderUnclear' : 'imports.errors.markUnclear'
      return this.finding(row, { message_code, params }, field.name)
    })
  }

  *rows(): Generator<Row> {
    const { shop } = this.request
    const { sheet, index: headingIndex } = this.heading
    const readers = this.columns.map((column) => ({
      ...column,
      read: columnReader(column.field.type, {
        shop,
        layout: this.layout,
        sheet,
        format: column.doubt?.chosen,
        percentages: percentagesIn(column),
      }),
    }))
    for (const [offset, cells] of this.body.entries()) {
      const number = headingIndex + offset + 2
      if (!cells || this.saysNothing(cells) || this.repeatsHeading(cells)) continue
      if (offset === 0 && this.isUnits(cells)) continue
      if (this.isTotal(cells)) {
        this.findings.warn(this.finding(number, { message_code: 'imports.warnings.totalRow' }))
        continue
      }
      const row: Row = { number, ofDocument: {}, ofLine: {} }
      if (sheet.isDelimited && !cells.slice(this.heading.titles.length).every(isBlank)) {
        row.fault = this.finding(number, { message_code: 'imports.errors.extraCells' })
      }
      for (const { field, index, read } of readers) {
        const cell = cells[index]
        if (cell !== undefined && !isBlank(cell)) this.put(row, field, read(cell))
      }
      yield row
    }
  }

  private put(row: Row, field: SheetField, { value, fault, warning }: Reading): void {
    if (fault) row.fault ??= this.finding(row.number, fault, field.name)
    if (warning) this.findings.warn(this.finding(row.number, warning, field.name))
    if (value !== undefined) (field.level === 'line' ? row.ofLine : row.ofDocument)[field.name] = value
  }

  /** Empty, or only a rule or other marks. */
  private saysNothing(cells: readonly Cell[]): boolean {
    return !this.columns.some(({ index }) => /[\p{L}\p{N}]/u.test(cellText(cells[index])))
  }

  /** Words such as "(VND)" under the headings of figures, and nothing else. */
  private isUnits(cells: readonly Cell[]): boolean {
    return this.columns.every(({ field, index }) =>
      FIGURES.includes(field.type) ? !/\d/.test(cellText(cells[index])) : isBlank(cells[index]),
    )
  }

  private repeatsHeading(cells: readonly Cell[]): boolean {
    const titles = this.heading.sheet.rows[this.heading.index]
    return this.columns.every(({ index }) => cellText(cells[index]) === cellText(titles?.[index]))
  }

  /** A row that starts with a word for "total" and says nothing else but figures. */
  private isTotal(cells: readonly Cell[]): boolean {
    const at = cells.findIndex((cell) => !isBlank(cell))
    const label = cells[at]
    if (typeof label !== 'string' || !/^\s*[tcgs]\D*$/i.test(label) || !TOTALS.has(wordKey(label)))
      return false
    const naming = this.columns.filter(({ field }) => field.name === 'sku' || field.name === 'name')
    return naming.every(({ index }) => index === at || isBlank(cells[index]))
  }

  private texts({ index }: Column): Set<string> {
    const texts = new Set<string>()
    for (const cells of this.body) if (typeof cells?.[index] === 'string') texts.add(cells[index].trim())
    return texts
  }

  private settleFormats(): void {
    const { shop, formats } = this.request
    const evidence = new Map(
      this.columns
        .filter(({ field }) => FIGURES.includes(field.type))
        .map((column) => [column, numberEvidence(this.texts(column), shop.currency)]),
    )
    for (const column of this.columns) {
      const { name, type } = column.field
      const own = evidence.get(column)
      if (type === 'dateTime') column.doubt = dateDoubt(this.texts(column), shop)
      if (own && (type === 'quantity' || shop.decimals > 0)) {
        column.doubt = numberDoubt(own, [...evidence.values()], type === 'money', shop)
      }
      const chosen = column.doubt?.choices.find((choice) => choice === formats[name])
      if (column.doubt && chosen) column.doubt = { ...column.doubt, chosen, isAssumed: false }
    }
  }
}
