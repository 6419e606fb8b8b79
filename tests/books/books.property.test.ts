import { BOOKS, TEMPLATE_SOURCES } from '@shared/books/kinds'
import { DAY_MS } from '@shared/dates'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attemptBank, BANK_KINDS } from '../banking/random-bank'
import { attemptInvoicing, beginInvoicing, invoiceEverything } from '../invoices/random-invoices'
import { attemptMoney, moneyDay } from '../money/random-money'
import { goodsDays, stockShop } from '../support/random-commands'
import { serviceOf } from '../support/random-offers'
import { openTestShop } from '../support/shop'
import { readBook, wholeTemplate } from './reading'

const [FIRST, SECOND] = ['2026-03-01', '2026-03-02']
const total = (rows, of) =>
  rows.reduce((sum, row) => sum + (typeof of === 'string' ? (row[of] ?? 0) : of(row)), 0)

async function allBooks(shop, from, to = from) {
  const books = {}
  for (const book of BOOKS) books[book] = await readBook(shop, book, from, to)
  for (const source of TEMPLATE_SOURCES)
    books[`${source}Sheet`] = await readBook(shop, wholeTemplate(source), from, to)
  return books
}

/** Names may be corrected after a period is closed, and its figures may not. */
function figuresOf(books) {
  const inRow = (row) =>
    Object.entries(row).filter(([title, cell]) => typeof cell === 'number' && title !== 'cost')
  return Object.values(books).map(({ sheets }) =>
    sheets.map(({ rows }) => rows.map((row) => inRow(row).join()).sort()),
  )
}

function expectAgreement({ sales, stock, cash, debts, profit, household, ...sheets }) {
  const takings = sales.controls['Total with VAT']
  const form = (name) => household.sheets.find((sheet) => sheet.name === name)
  const line = (sheet, name) => sheet.rows.find((row) => row.Item.trim() === name)
  const [statement, proof] = profit.sheets
  expect(profit.controls.Unexplained).toBe(0)
  const allowances = line(statement, 'Refunded or collected beyond the orders')?.['Of which'] ?? 0
  expect(profit.controls['Net revenue'] - allowances).toBe(sales.controls['Net revenue'])
  expect(line(proof, 'Money').Closing).toBe(cash.controls.Closing)
  expect(line(proof, 'Stock').Closing).toBe(stock.controls.Closing)
  expect(line(proof, 'Receivable less payable').Closing).toBe(debts.controls['Receivable less payable'])
  expect(line(proof, 'Debt payments booked in another period')).toBeUndefined()

  for (const name of ['S1a', 'S2a', 'S2b']) expect(form(name).totals.Amount, name).toBe(takings)
  expect(form('S2c').rows.at(-1).Amount - sales.controls.VAT).toBe(
    line(statement, 'Profit before tax').Amount,
  )
  const goods = form('S2d').totals
  expect(goods['In Value'] - goods['Out Value']).toBe(stock.controls.Closing - stock.controls.Opening)
  expect(total(sheets.salesSheet.rows, 'total') - total(sheets.returnsSheet.rows, 'total')).toBe(takings)
  expect(total(sheets.receiptsSheet.rows, 'amount')).toBe(form('S2e').totals.In)
  expect(total(sheets.paymentsSheet.rows, 'amount')).toBe(form('S2e').totals.Out)
  for (const [place, account] of cash.rows.entries()) {
    expect(cash.sheets[place + 1].rows.at(-1).Balance).toBe(account.Closing)
  }
}

/** Each ledger is added up from its first row, which the books never do. */
async function expectLedgers(shop, { stock, cash, debts, purchasesSheet }, from, to) {
  const entries = async (table) =>
    await shop.db.selectFrom(table).selectAll().where('business_date', '<=', to).execute()
  expect(cash.controls.Closing).toBe(total(await entries('money_entries'), 'amount'))
  const owed = await entries('debt_entries')
  expect(debts.controls['Receivable less payable']).toBe(total(owed, 'amount'))
  expect(stock.controls.Closing).toBe(
    total(await entries('cost_entries'), (row) => row.value + row.correction),
  )
  expect(stock.sheets[0].totals['Closing Quantity']).toBe(
    total(await entries('stock_movements'), 'on_hand_milli') / 1000,
  )
  const bought = owed.filter(
    (row) => row.document_kind === 'purchase' && row.reason === 'document' && row.business_date >= from,
  )
  const received = purchasesSheet.rows.filter(({ number }) =>
    bought.some((row) => row.document_number === number),
  )
  expect(total(received, 'amount')).toBe(0 - total(bought, 'amount'))
}

async function invoiceTotals(shop, day) {
  const { total, revenue, vat } = await shop.call('invoices.page', { from: day, to: day })
  return [total, revenue, vat]
}

/** Each invoice in force equals the journal's rows that name it, and together they hold all takings. */
async function expectInvoices(shop, journal) {
  const { rows, revenue, vat } = await shop.call('invoices.page', { limit: 1000 })
  expect(revenue + vat).toBe(journal.controls['Total with VAT'])
  for (const invoice of rows) {
    const named = journal.rows.filter(
      (row) => row['Invoice series'] === invoice.series && Number(row['Invoice number']) === invoice.number,
    )
    const said = [3, 5].includes(invoice.status) ? [0, 0] : [invoice.revenue, invoice.vat]
    expect([total(named, 'Net revenue'), total(named, 'VAT')]).toEqual(said)
  }
  const own = rows.flatMap(({ series, number }) => (series === 'BH' ? number : []))
  expect(own).toEqual(own.map((_, place) => own.length - place))
}

/** What buyers have kept, from the orders and returns themselves. */
async function piecesKept(shop) {
  const gone = (await shop.call('orders.list', { limit: 1000 })).filter(({ status }) =>
    [9, 2, 3, 16, 15].includes(status),
  )
  const back = (await shop.call('returns.list')).filter(({ status }) => status !== 6)
  // A service leaves no warehouse.
  const linesOf = (documents) =>
    documents.flatMap((document) => document.items).filter((line) => line.variation_id !== serviceOf(shop))
  return (
    total(linesOf(gone), (line) => line.quantity - line.returned_quantity) - total(linesOf(back), 'quantity')
  )
}

test('the books agree with each other and with the ledgers after any sequence of commands', async () => {
  const accepted = new Set()
  let runs = 0
  const property = fc.asyncProperty(moneyDay({ keepsBooks: true }), async (steps) => {
    const shop = await openTestShop('sqlite', { settings: { language: 'en' } })
    await shop.call('shop.updateSettings', { invoice_tax: 800, prices_include_tax: steps.length % 2 === 0 })
    const variations = await stockShop(shop)
    const half = Math.ceil(steps.length / 2)
    await beginInvoicing(shop, { isOwn: runs++ % 3 > 0 })
    const live = async (some) => {
      for (const [place, step] of some.entries()) {
        await attemptMoney(shop, variations, step)
        if ('money' in step) accepted.add(await attemptBank(shop, step))
        await attemptInvoicing(shop, place)
      }
    }
    await live(steps.slice(0, half))
    shop.now += DAY_MS
    await shop.call('periods.close', { through: FIRST })
    const closed = await allBooks(shop, FIRST)
    const closedInvoices = await invoiceTotals(shop, FIRST)
    await live(steps.slice(half))
    expect(await shop.problems()).toEqual([])
    await invoiceEverything(shop)

    expect(await shop.problems()).toEqual([])
    const first = await allBooks(shop, FIRST)
    expect(figuresOf(first)).toEqual(figuresOf(closed))
    const [second, both] = [await allBooks(shop, SECOND), await allBooks(shop, FIRST, SECOND)]
    for (const books of [first, second, both]) expectAgreement(books)
    await expectLedgers(shop, first, FIRST, FIRST)
    await expectLedgers(shop, second, SECOND, SECOND)
    expect(await invoiceTotals(shop, FIRST)).toEqual(closedInvoices)
    await expectInvoices(shop, both.sales)
    for (const book of ['stock', 'cash'])
      expect(second[book].controls.Opening).toBe(first[book].controls.Closing)
    const profitOf = (books) => books.profit.controls['Profit after tax']
    expect(profitOf(first) + profitOf(second)).toBe(profitOf(both))
    const pieces = (sheet) =>
      total(
        sheet.rows.filter((row) => row.warehouse),
        'quantity',
      )
    expect(pieces(both.salesSheet) - pieces(both.returnsSheet)).toBeCloseTo(await piecesKept(shop), 6)
    await shop.close()
  })
  const examples = goodsDays.map((day) => [day])
  await fc.assert(property, { seed: 154, examples, numRuns: examples.length + 3, endOnFailure: true })
  expect(
    BANK_KINDS.filter((kind) => !accepted.has(kind)),
    'steps that were never accepted',
  ).toEqual([])
})
