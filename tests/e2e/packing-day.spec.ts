import { writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import ExcelJS from 'exceljs'
import { sampan } from '../support/cli'
import { decodePrint, startPrinter } from '../support/printer'
import { keyboardScanner, serialScanner } from '../support/scanner'
import { test as base, expect } from './app'

const SHIRT_M = '8930001112223'
const SHIRT_L = '20000417'
/** Its tag is EAN-13 with a leading zero, which this scanner drops. */
const JEANS = '040001112227'

const PRODUCTS = `Tên sản phẩm,Mẫu mã,SKU,Mã vạch,Giá bán,Giá vốn,Tồn kho
Áo thun cổ tròn,Đen / M,AT-M,${SHIRT_M},150000,80000,10
Áo thun cổ tròn,Đen / L,AT-L,${SHIRT_L},150000,80000,10
Quần jean ống đứng,30,QJ-30,0${JEANS},320000,200000,5
`

const ORDERS = [
  'Mã đơn gốc|Ngày tạo|Trạng thái|Khách hàng|Địa chỉ|Mã vận đơn|SKU|Số lượng|Đơn giá|Giảm giá đơn hàng|Phí vận chuyển',
  'FB-101|2025-03-01 08:00|Đã xác nhận|Nguyễn Thị Hường|12 Lý Thường Kiệt, Hà Nội|GHN8K2M101|AT-M|2|150000|20000|30000',
  'FB-101||||||QJ-30|1|320000||',
  'FB-102|2025-03-01 09:00|Đã xác nhận|Trần Văn Được|5 Nguyễn Huệ, Huế||AT-L|1|145000||25000',
  'FB-103|2025-03-01 10:00|Đã huỷ|Lê Mỹ Duyên|8 Bạch Đằng, Đà Nẵng||QJ-30|1|320000||',
  'FB-104|2025-03-02 08:00|Đã xác nhận|Phạm Quốc Việt|3 Hoà Bình, Cần Thơ||AT-L|3|150000||',
]

async function writeOrders(file) {
  const workbook = new ExcelJS.Workbook()
  const asCell = (text) => (/^\d+$/.test(text) ? Number(text) : text)
  workbook.addWorksheet('Đơn hàng').addRows(ORDERS.map((row) => row.split('|').map(asCell)))
  await workbook.xlsx.writeFile(file)
}

/** A sheet's rows by heading, from the row of headings that holds `heading`. */
function recordsOf(workbook, sheetName, heading) {
  const rows = workbook.getWorksheet(sheetName).getSheetValues().filter(Boolean)
  const titlesOf = (row) => row.map((title) => String(title?.richText?.[0].text ?? title).replace('\n', ' '))
  const [headings, ...body] = rows.slice(rows.findIndex((row) => titlesOf(row).includes(heading)))
  const plain = (value) => value?.result ?? value
  return body.map((row) =>
    Object.fromEntries(titlesOf(headings).flatMap((title, column) => [[title, plain(row[column])]])),
  )
}

/** Notes what the page plays, and returns how to take the notes played since last time. */
async function listenTo(page) {
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    window.heard = []
    OscillatorNode.prototype.start = function (when) {
      window.heard.push(`${this.type} ${this.frequency.value}`)
      start.call(this, when)
    }
  })
  return () => page.evaluate(() => window.heard.splice(0).join())
}

const test = base.extend({
  printer: async ({ scratch: _scratch }, use) => {
    const printer = await startPrinter()
    await use(printer)
    await printer.close()
  },
  serial: async ({ scratch }, use) => {
    const serial = serialScanner(join(scratch, 'scanner'))
    await serial.plugIn()
    await use(serial)
    await serial.unplug()
  },
})

test('a packing day, from the files that come in to the workbooks that go out', async ({
  folder,
  scratch,
  openApp,
  printer,
  serial,
}) => {
  test.slow()
  await sampan(folder, 'init', '--language', 'en')
  const { page, answerOpenDialog, answerSaveDialog } = await openApp()
  const main = page.getByRole('main')
  const button = (name) => page.getByRole('button', { name, exact: true })
  const visit = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click()
  const visitSetting = (name) =>
    page.getByRole('region', { name: 'Settings’ menu' }).getByRole('link', { name, exact: true }).click()
  const scan = await keyboardScanner(page)
  const takeSounds = await listenTo(page)
  const count = main.getByRole('region', { name: 'Order being packed' }).getByRole('status')
  const packed = main.getByRole('heading', { name: 'Packed', exact: true })
  const refusalSounds = []

  async function importFile(kind, file) {
    await visit('Import')
    await main.getByText(kind, { exact: true }).click()
    await answerOpenDialog(file)
    await button('Choose files').click()
    await button('Import').click()
    await expect(main.getByText('Import finished')).toBeVisible()
  }

  /** Each is `[on the shelf, sellable]`, the cells after its SKU, price and cost. */
  async function expectStock(bySku) {
    await visit('Products')
    await visit('Variation')
    for (const [sku, figures] of Object.entries(bySku)) {
      const shown = async () => {
        const cells = await main.locator('.data-cell').allInnerTexts()
        return cells.slice(cells.indexOf(sku)).slice(3, 5).map(Number)
      }
      await expect.poll(shown, sku).toEqual(figures)
    }
  }

  async function expectRefusal(code, ...words) {
    await takeSounds()
    await scan(code)
    const pane = main.getByRole('alert')
    for (const text of words) await expect(pane).toContainText(text)
    await expect(pane).toHaveCSS('background-color', 'rgb(179, 32, 42)')
    refusalSounds.push(await takeSounds())
  }

  async function barcodesOnLabel(place) {
    const [label, ...more] = await decodePrint((await printer.waitForJobs(place))[place - 1], 'tspl')
    expect(more).toEqual([])
    return label.barcodes
  }

  async function exportWorkbook(file, form = undefined, opener = 'Export to Excel') {
    await answerSaveDialog(file)
    await button(opener).click()
    if (form) await page.getByRole('menuitem', { name: form }).click()
    await expect(page.getByText(`Saved ${basename(file)}`)).toBeVisible()
    return new ExcelJS.Workbook().xlsx.readFile(file)
  }

  await test.step('products and orders come in, and reserve stock', async () => {
    writeFileSync(join(scratch, 'products.csv'), PRODUCTS)
    await importFile('Products', join(scratch, 'products.csv'))
    await expectStock({ 'AT-M': [10, 10], 'AT-L': [10, 10], 'QJ-30': [5, 5] })
    await writeOrders(join(scratch, 'incoming.xlsx'))
    await importFile('Orders', join(scratch, 'incoming.xlsx'))
    await expectStock({ 'AT-M': [10, 8], 'AT-L': [10, 6], 'QJ-30': [5, 4] })
  })

  await test.step('the printer and the serial scanner are set up', async () => {
    await visit('Settings')
    await visitSetting('Printing')
    await button('Add printer').first().click()
    await page.getByLabel('Name', { exact: true }).fill('Packing table')
    await page.getByRole('radio', { name: 'Network' }).click()
    await page.getByLabel('IP address').fill('127.0.0.1')
    await page.getByLabel('Port', { exact: true }).fill(String(printer.port))
    await button('Save').click()
    await expect(page.getByRole('dialog')).toBeHidden()
    await visitSetting('Scanners')
    await page.getByLabel('Port', { exact: true }).fill(serial.path)
    await button('Add scanner').click()
    await expect(page.getByRole('row', { name: serial.path })).toContainText('Connected')
  })

  await test.step('an order is packed by keyboard scanner, past three mistakes', async () => {
    await visit('Packing')
    await expect(main.getByRole('region', { name: 'To pack' }).getByRole('listitem')).toHaveCount(3)
    await scan('GHN8K2M101')
    await scan(JEANS)
    await expect(count).toHaveText('1/3')
    await expectRefusal(JEANS, 'Too many')
    await expectRefusal(SHIRT_L, 'Wrong piece')
    await expect(main.getByRole('figure', { name: 'The order needs' })).toContainText('Đen / M')
    await expectRefusal('4006381333931', 'Unknown code')
    await scan(SHIRT_M)
    await expect(count).toHaveText('2/3')
    expect(printer.jobs).toEqual([])
    await scan(SHIRT_M)
    await expect(packed).toBeVisible()
    expect(await barcodesOnLabel(1)).toContain('10010000001')
  })

  await test.step('a packed order and a cancelled one are refused, each with its own sound', async () => {
    await expectRefusal('10010000001', 'Already packed', 'Packed by Owner')
    await expectRefusal('FB-103', 'Order cancelled')
    expect(new Set(refusalSounds.filter(Boolean)).size).toBe(5)
  })

  await test.step('an order is packed by serial scanner, and its label is printed again', async () => {
    await serial.send(`FB-102\r${SHIRT_L}\r`)
    await expect(packed).toBeVisible()
    expect(await barcodesOnLabel(2)).toEqual(['10010000002'])
    await page.keyboard.press('F9')
    expect(await barcodesOnLabel(3)).toEqual(['10010000002'])
    await expect(main.getByText('Packed today')).toHaveText('Packed today 2')
  })

  await test.step('the packed goods have left the shelf', async () => {
    await expectStock({ 'AT-M': [8, 8], 'AT-L': [9, 6], 'QJ-30': [4, 4] })
  })

  await test.step('the orders go out as a workbook', async () => {
    await visit('Orders')
    await expect(main.getByText('Phạm Quốc Việt')).toBeVisible()
    const workbook = await exportWorkbook(join(scratch, 'orders.xlsx'), 'Every line')
    const lines = recordsOf(workbook, 'Orders', 'Outside id')
    expect(
      lines.map((line) => [line['Outside id'], line.Status, line.SKU, line['Line total'], line.COD]),
    ).toEqual([
      ['FB-101', 'Awaiting pickup', 'AT-M', 300_000, 630_000],
      ['FB-101', 'Awaiting pickup', 'QJ-30', 320_000, undefined],
      ['FB-102', 'Awaiting pickup', 'AT-L', 145_000, 170_000],
      ['FB-103', 'Cancelled', 'QJ-30', 320_000, 320_000],
      ['FB-104', 'Confirmed', 'AT-L', 450_000, 450_000],
    ])
    const totals = recordsOf(workbook, 'Control totals', 'Item')
    expect(totals.find((total) => total.Item === 'Line total').Amount).toBe(1_535_000)
  })

  await test.step('the report adds up the three orders that were not cancelled', async () => {
    await visit('Overview')
    await visit('Statistics')
    await button('Last 30 days').click()
    await page.getByRole('menuitem', { name: 'All time' }).click()
    await expect(main.getByRole('region', { name: 'Revenue', exact: true })).toContainText('1.250.000')
    const workbook = await exportWorkbook(join(scratch, 'report.xlsx'), 'Excel workbook', 'Export')
    // Goods are 620,000 + 145,000 + 450,000; shipping is 55,000; cost is six shirts and one pair of jeans.
    expect(recordsOf(workbook, 'The figures', 'Goods (Net)').at(-1)).toMatchObject({
      Month: 'Total',
      'Goods (Net)': 1_215_000,
      'Discounts (Net)': 20_000,
      'Revenue (Net)': 1_250_000,
      'Cost of goods (Net)': 680_000,
      'Profit (Net)': 570_000,
      'Orders (Net)': 3,
      'Pieces (Net)': 7,
    })
  })

  expect(printer.jobs).toHaveLength(3)
  expect(await sampan(folder, 'check')).toMatchObject({ ok: true })
})
