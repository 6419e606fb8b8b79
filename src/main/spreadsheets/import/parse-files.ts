import { present } from '@shared/collections'
import { type Message, refusal } from '@shared/failure'
import { SHEET_KINDS, type SheetKind } from '@shared/sheet-fields'
import { createTranslator } from '@shared/translator'
import { readSheets } from '../read/read-sheets'
import { isBlank, MAX_ROWS, type Sheet } from '../read/sheet'
import { Findings, messageOf } from './findings'
import { type Heading, HeadingFinder } from './headings'
import { ORDINARY_LAYOUTS } from './layouts'
import { orderDocuments } from './order-documents'
import { productDocuments, withoutRepeatedProducts } from './product-documents'
import type {
  ColumnView,
  Finding,
  OrderInput,
  Packed,
  Parsed,
  ParseRequest,
  ParserMessage,
  ParseSummary,
  ProductInput,
  PurchaseInput,
} from './protocol'
import { purchaseDocuments, withoutRepeatedPurchases } from './purchase-documents'
import { withoutRepeatedOrders } from './repeated-orders'
import { glanceAt, glanceAtPurchase } from './report'
import { Table } from './table'

/** Short enough for the host to take in between two scans. */
const MESSAGE_SIZE = 200_000
/** At three bytes a letter, a batch that ends with such a document still fits one command. */
const MAX_DOCUMENT_SIZE = 1_200_000

/** Turns the files of one import into documents, and says what is wrong with them. */
class Parser {
  private readonly findings = new Findings()
  private readonly problems: Finding[] = []
  private readonly columns = new Map<string, ColumnView>()
  private readonly orders: Parsed<OrderInput>[][] = []
  private readonly products: Parsed<ProductInput>[][] = []
  private readonly purchases: Parsed<PurchaseInput>[][] = []
  private readonly finders: Record<SheetKind, HeadingFinder>

  constructor(private readonly request: ParseRequest) {
    const finder = (kind: SheetKind): HeadingFinder =>
      new HeadingFinder(ORDINARY_LAYOUTS[kind], kind === request.kind ? request.map : {})
    this.finders = { orders: finder('orders'), products: finder('products'), purchases: finder('purchases') }
  }

  async read(file: string): Promise<void> {
    try {
      this.readTable(file, await readSheets(file, present(this.request.shop.country_code[0])))
    } catch (error) {
      const message = messageOf(error)
      this.problems.push({
        file,
        row: message.params?.row === undefined ? null : Number(message.params.row),
        message,
      })
    }
  }

  documents(): Packed[] {
    if (this.problems.length > 0) return []
    const all = [
      ...withoutRepeatedOrders(this.orders.flat(), this.findings, this.request.shop.timezone),
      ...withoutRepeatedProducts(this.products.flat(), this.findings),
    ].map((parsed) => ({ ...parsed, glance: glanceAt(parsed.document) }))
    const purchases = withoutRepeatedPurchases(this.purchases.flat(), this.findings).map((parsed) => ({
      ...parsed,
      glance: glanceAtPurchase(parsed.document),
    }))
    return [...all, ...purchases].flatMap(({ file, row, document, glance }) => {
      const json = JSON.stringify(document)
      if (json.length <= MAX_DOCUMENT_SIZE) return { file, row, json, glance }
      this.findings.reject({ file, row, message: { message_code: 'imports.errors.documentTooLarge' } })
      return []
    })
  }

  summary(): ParseSummary {
    const { rejected, rejectedCount, warnings } = this.findings
    return { columns: [...this.columns.values()], problems: this.problems, rejected, rejectedCount, warnings }
  }

  private readTable(file: string, sheets: readonly Sheet[]): void {
    const { request, findings } = this
    const heading = this.chooseSheet(file, sheets)
    if (heading.sheet.rows.findLastIndex((row) => row && !row.every(isBlank)) - heading.index > MAX_ROWS) {
      throw refusal('imports.errors.tooManyRows', { limit: MAX_ROWS })
    }
    const table = new Table(file, heading, ORDINARY_LAYOUTS[request.kind], request, findings)
    this.noteColumns(table)
    const misfit = this.misfit(heading)
    const problems = misfit ? [table.finding(heading.index + 1, misfit)] : table.questions()
    this.problems.push(...problems)
    if (problems.length > 0) return
    const rejectedBefore = findings.rejectedCount
    const orders = request.kind === 'orders' ? orderDocuments(table, request.status) : []
    const products = request.kind === 'products' ? productDocuments(table) : []
    const purchases = request.kind === 'purchases' ? purchaseDocuments(table) : []
    if (orders.length + products.length + purchases.length === 0 && findings.rejectedCount === rejectedBefore)
      throw refusal('imports.errors.noRows')
    this.orders.push(orders)
    this.products.push(products)
    this.purchases.push(purchases)
  }

  /** The sheet that names the most fields. */
  private chooseSheet(file: string, sheets: readonly Sheet[]): Heading {
    const finder = this.finders[this.request.kind]
    const [best, ...others] = sheets
      .map((sheet) => finder.find(sheet))
      .toSorted((a, b) => b.columns.size - a.columns.size)
    for (const { sheet } of others.filter((other) => !finder.lacking(other))) {
      const params = { skipped: sheet.name, read: present(best).sheet.name }
      this.findings.warn({
        file,
        row: null,
        message: { message_code: 'imports.warnings.sheetSkipped', params },
      })
    }
    return present(best)
  }

  private noteColumns(table: Table): void {
    const views = table.views()
    const unread = views.filter(
      ({ heading, field, samples }) => !field && samples.length > 0 && !this.columns.has(heading),
    )
    if (unread.length > 0) {
      const params = { columns: unread.map(({ heading }) => heading).join(', ') }
      this.findings.warn(table.finding(null, { message_code: 'imports.warnings.unreadColumns', params }))
    }
    for (const view of views) {
      const known = this.columns.get(view.heading) ?? view
      if (view.format && !(known.format && view.format.chosen)) known.format = view.format
      this.columns.set(view.heading, known)
    }
  }

  /** Prices under a heading that we do not know would all be lost, so only the user may say that there are none. */
  private lacksPrices({ columns }: Heading): boolean {
    const { kind, map } = this.request
    return kind !== 'products' && !columns.has('price') && !columns.has('line_total') && map.price !== ''
  }

  /** Why a sheet cannot be read as this kind, if it cannot. */
  private misfit(heading: Heading): Message | undefined {
    const { kind, map, shop } = this.request
    const [missing] = heading.missing
    if (missing) return { message_code: 'imports.errors.noSuchHeading', params: { heading: missing } }
    const likelier = SHEET_KINDS.find((other) => {
      if (other === kind || Object.keys(map).length > 0) return false
      const asOther = this.finders[other].find(heading.sheet)
      // Any list of goods reads as a purchase, so only a paper's number says that it is one.
      if (other === 'purchases' && !asOther.columns.has('custom_id')) return false
      return (
        !this.finders[other].lacking(asOther) &&
        asOther.columns.size > heading.columns.size + Number(kind === 'products')
      )
    })
    if (likelier) return { message_code: `imports.errors.looksLike.${likelier}` }
    const [lacking] = this.finders[kind].lacking(heading) ?? []
    const field = ORDINARY_LAYOUTS[kind].fields.find(({ name }) => name === lacking)
    if (!field)
      return this.lacksPrices(heading) ? { message_code: 'imports.errors.noPriceColumn' } : undefined
    return {
      message_code: 'imports.errors.noColumn',
      params: { title: createTranslator(shop.language).t(field.title), field: field.name },
    }
  }
}

export async function parseFiles(
  request: ParseRequest,
  send: (message: ParserMessage) => Promise<void>,
): Promise<void> {
  const parser = new Parser(request)
  for (const [index, file] of request.files.entries()) {
    await send({ type: 'reading', index })
    await parser.read(file)
  }
  let documents: Packed[] = []
  let size = 0
  for (const document of parser.documents()) {
    documents.push(document)
    size += document.json.length
    if (size < MESSAGE_SIZE) continue
    await send({ type: 'documents', documents })
    documents = []
    size = 0
  }
  await send({ type: 'documents', documents })
  await send({ type: 'done', summary: parser.summary() })
}
