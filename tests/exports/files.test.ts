import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { saveSheets } from '@main/spreadsheets/write/save'
import { defaultMoneyFormat } from '@shared/money'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'
import { scratchFolder } from '../support/scratch'

const NOTE = '=1+1 gọi trước, cổng "B" <b> &amp; _x0041_\ndòng hai'

function sheetsOf(file, options = {}) {
  const { Sheets } = XLSX.read(readFileSync(file))
  return Object.values(Sheets).map((sheet) => XLSX.utils.sheet_to_json(sheet, options))
}

async function smallShop() {
  const shop = await openHostedShop({ language: 'en', currency: 'USD' })
  const [tea] = await shop.product('Tea', { custom_id: '0012345', retail_price: 1999, cost: 700 })
  const [cup] = await shop.product('Cup', {
    custom_id: '12E3',
    barcode: '576123456789012345',
    retail_price: 500,
    opening_stock: [{ quantity: 2.5 }],
  })
  // 00:30 on 1 March in Vietnam.
  const first = await shop.order(
    '2026-02-28T17:30Z',
    [
      [tea, 2],
      [cup, 1.125],
    ],
    {
      status: 1,
      bill_full_name: 'Đặng Văn Thử',
      bill_phone_number: '0900000001',
      order_discount: 100,
      shipping_fee: 250,
      note: NOTE,
    },
  )
  await shop.order('2026-03-02T03:00Z', [[cup, 1]], { bill_full_name: 'Lan' })
  const folder = scratchFolder()
  const save = async (kind, name, input = {}, options = {}) =>
    (await shop.call(`exports.${kind}`, { file: join(folder, name), ...input }, options)).file
  return { shop, first, save }
}

test('a workbook of orders has typed cells, the shop’s clock and control totals', async () => {
  const { save, first } = await smallShop()
  const file = await save('orders', 'orders.xlsx')
  const [rows] = sheetsOf(file)
  expect(rows[0]).toMatchObject({
    SKU: '0012345',
    Phone: '0900000001',
    'Unit price': 19.99,
    Shipping: 2.5,
    'Internal note': NOTE,
  })
  expect(XLSX.SSF.format('yyyy-mm-dd hh:mm', rows[0].Created)).toBe('2026-03-01 00:30')
  expect(rows[1]).toMatchObject({
    SKU: '12E3',
    Quantity: 1.125,
    'Line total': 5.63,
    Customer: 'Đặng Văn Thử',
  })
  expect(rows[1].Shipping).toBeUndefined()
  expect(sheetsOf(file, { header: 1, defval: null })[1]).toEqual(
    expect.arrayContaining([
      ['Rows', 3, null],
      ['Orders', 2, null],
      ['Quantity', 4.125, null],
      ['Line total', null, 50.61],
      ['COD', null, 52.11],
    ]),
  )

  const customers = async (input) =>
    sheetsOf(await save('orders', 'some.xlsx', input))[0].map((row) => row.Customer)
  expect(await customers({ filter: { from: '2026-03-02' } })).toEqual(['Lan'])
  expect(await customers({ filter: { search: 'lan' } })).toEqual(['Lan'])
  expect(await customers({ filter: { statuses: [6] } })).toEqual([])
  expect(await customers({ filter: { statuses: [0] }, order_ids: [first] })).toHaveLength(2)
})

test('products, customers and reports export, and cost only to those who may see it', async () => {
  const { shop, save } = await smallShop()
  expect(sheetsOf(await save('products', 'all.xlsx'))[0]).toMatchObject([
    { Cost: 7 },
    { Barcode: '576123456789012345', 'On hand': 2.5 },
  ])
  expect(sheetsOf(await save('customers', 'customers.xlsx'))[0][0]).toMatchObject({ Phone: '0900000001' })
  const definition = { group_by: 'Variation.product_id', columns: ['profit', 'close_rate'], dates: 'allTime' }
  const report = { title: 'Profit', cards: [{ title: 'Products', definition }] }
  const [rows] = sheetsOf(await save('report', 'report.xlsx', report), { header: 1 })
  expect(rows.at(-1)).toEqual(['Total', 33.11, 0.5, 33.11, 0])

  const { id: user_id } = await shop.call('staff.save', {
    name: 'Clerk',
    permissions: ['ql_sanpham', 'ql_donhang', 'xem_baocao'],
  })
  expect(sheetsOf(await save('products', 'clerk.xlsx', {}, { user_id }))[0][0]).not.toHaveProperty('Cost')
  await expect(save('report', 'r.xlsx', report, { user_id })).rejects.toThrow('view_report_profit')
  await expect(save('orders', 'o.xlsx', {}, { user_id })).rejects.toThrow('can_export_order')
})

const dong = { ...defaultMoneyFormat('VND'), timezone: 'Asia/Ho_Chi_Minh' }
const context = (signal = new AbortController().signal, progress = () => {}) => ({
  shop: dong,
  actor: { is_admin: true },
  signal,
  progress,
})
const columns = [
  { title: 'Note', type: 'text' },
  { title: 'Refund', type: 'money' },
  { title: 'Kg', type: 'number' },
]
const sheetOf = (...batches) => ({
  name: 'Sheet',
  columns,
  rowCount: batches.flat().length,
  batches: () => batches,
})

test('CSV guards text that Excel would run, and leaves numbers alone', async () => {
  const file = join(scratchFolder(), 'out.CSV')
  await saveSheets(
    file,
    [
      sheetOf([
        [NOTE, -45_000, 1.125],
        ["'@me", null, -2],
      ]),
    ],
    context(),
  )
  const text = readFileSync(file, 'utf8')
  expect(text[0]).toBe('\ufeff')
  expect(parse(text, { bom: true }).slice(1)).toEqual([
    [`'${NOTE}`, '-45000', '1.1250'],
    ["''@me", '', '-2'],
  ])
})

test.each(['xlsx', 'csv'])(
  'a cancelled .%s export leaves the old file and nothing else',
  async (extension) => {
    const folder = scratchFolder()
    const file = join(folder, `out.${extension}`)
    writeFileSync(file, 'yesterday')
    const stop = new AbortController()
    const sheet = sheetOf([['a', 1, 1]], [['b', 2, 2]])
    await expect(
      saveSheets(
        file,
        [sheet],
        context(stop.signal, () => stop.abort()),
      ),
    ).rejects.toMatchObject({ name: 'AbortError' })
    expect(readdirSync(folder)).toEqual([`out.${extension}`])
    expect(readFileSync(file, 'utf8')).toBe('yesterday')
  },
)

test('an export that cannot be made says why', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'taken.xlsx'))
  const save = (name, sheet = sheetOf([['a', 1, 1]])) => saveSheets(join(folder, name), [sheet], context())
  await expect(save('out.pdf')).rejects.toThrow('unknownKind')
  await expect(save('absent/out.xlsx')).rejects.toThrow('noFolder')
  await expect(save('taken.xlsx')).rejects.toThrow('cannotWrite')
  await expect(save('long.xlsx', { ...sheetOf(), rowCount: 1_048_576 })).rejects.toThrow('tooManyRows')
  expect(readdirSync(folder)).toEqual(['taken.xlsx'])
})
