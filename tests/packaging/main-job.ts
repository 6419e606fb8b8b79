import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { chromium, expect, test } from '@playwright/test'
import ExcelJS from 'exceljs'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { keyboardScanner, serialScanner } from '../support/scanner'

const BARCODE = '8930001112223'
const PRODUCTS = `Mã sản phẩm,Mã vạch,Tên sản phẩm,Giá bán,Tồn kho\nAO1,${BARCODE},Áo lụa,150000,10\n`
const ORDERS = [
  ['Mã đơn hàng', 'Tên khách hàng', 'Mã sản phẩm', 'Tên sản phẩm', 'Số lượng', 'Đơn giá'],
  ['DH1', 'Đặng Thị Hường', 'AO1', 'Áo lụa', 1, 150_000],
  ['DH2', 'Lê Văn Bảy', 'AO1', 'Áo lụa', 2, 140_000],
]

/** Only what a user's shell has: nothing that npm or the test runner added, which could lead to the checkout. */
const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|INIT_CWD|NODE_PATH|SAMPAN_|FORCE_COLOR)/.test(name),
  ),
)

export async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env: userEnvironment, maxBuffer: 1e8 })).stdout
}

/** Opens the app from its command line. A package's fuses shut out Node's inspector, so Chromium's is used. */
async function openWindow(command, folder, cwd) {
  const child = spawn(command, ['--data', folder, '--', '--remote-debugging-port=0'], {
    cwd,
    env: userEnvironment,
  })
  const ended = once(child, 'exit')
  const close = () => (child.kill() ? ended : undefined)
  let log = ''
  child.stderr.on('data', (data) => (log += data))
  try {
    await expect.poll(() => log).toContain('DevTools listening')
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(log)[0])
    const findPage = () =>
      browser
        .contexts()[0]
        .pages()
        .find((page) => page.url().startsWith('sampan:'))
    await expect.poll(findPage).toBeDefined()
    return { page: findPage(), close }
  } catch (error) {
    await close()
    throw error
  }
}

async function packInWindow(page, scanner, printer, number) {
  await page.getByRole('link', { name: 'Packing' }).click()
  await expect(page.getByRole('heading', { name: 'Scan an order' })).toBeVisible()
  await scanner.plugIn()
  await callFromPage(page, 'scanners.add', { path: scanner.path, baud_rate: 9600 })
  await expect
    .poll(async () => JSON.stringify(await callFromPage(page, 'scanners.statuses', {})))
    .toContain('"connected"')
  await scanner.scan(number)
  await expect(page.getByRole('region', { name: 'Order being packed' })).toContainText('Đặng Thị Hường')
  await (await keyboardScanner(page))(BARCODE)
  await expect(page.getByRole('heading', { name: 'Packed', exact: true })).toBeVisible()
  const [label] = await decodePrint((await printer.waitForJobs(1))[0])
  expect(label.barcodes).toContain(number)
}

/** Import, pack, print, report and export with an installed `sampan`, with its window open and closed. */
export async function doMainJob(command, scratch) {
  const folder = join(scratch, 'shop')
  const sampan = async (...args) =>
    JSON.parse(await run(scratch, command, ...args, '--data', folder, '--json'))
  const sales = async () =>
    (await sampan('report', '--group-by', 'Time.month', '--measures', 'price')).totals.net.price

  await test.step('the command line imports products', async () => {
    await sampan('init', '--language', 'en')
    writeFileSync(join(scratch, 'products.csv'), PRODUCTS)
    expect(await sampan('import', 'products', 'products.csv')).toMatchObject({ created: 1 })
  })

  const printer = await startPrinter()
  const scanner = serialScanner(join(scratch, 'scanner'))
  const app = await openWindow(command, folder, scratch)
  try {
    await test.step('the open app imports a workbook, packs an order, prints its label and reports', async () => {
      await app.page.getByRole('link', { name: 'Packing' }).waitFor()
      const workbook = new ExcelJS.Workbook()
      workbook.addWorksheet('Orders').addRows(ORDERS)
      await workbook.xlsx.writeFile(join(scratch, 'in.xlsx'))
      expect(await sampan('import', 'orders', 'in.xlsx', '--status', '1')).toMatchObject({ created: 2 })
      await callFromPage(app.page, 'printing.savePrinter', printer.settings('label'))
      const first = (await sampan('list', 'orders')).find((order) => order.custom_id === 'DH1')
      await packInWindow(app.page, scanner, printer, first.display_id)
      expect(await sales()).toBe(430_000)
    })
  } finally {
    await Promise.all([app.close(), scanner.unplug(), printer.close()])
  }

  await test.step('the command line prints in the app’s own font, reports and exports', async () => {
    await sampan('print', 'receipt', 'DH2', '--language', 'pdf', '--to', 'receipt.pdf')
    expect(await run(scratch, 'pdftotext', 'receipt.pdf', '-')).toContain('Lê Văn Bảy')
    expect(readFileSync(join(scratch, 'receipt.pdf'), 'latin1')).toContain('Sarabun')
    await sampan('status', '6', 'DH2')
    expect(await sales()).toBe(150_000)
    await sampan('export', 'orders', 'out.xlsx')
    const exported = await new ExcelJS.Workbook().xlsx.readFile(join(scratch, 'out.xlsx'))
    expect(exported.worksheets[0].getSheetValues().flat()).toEqual(expect.arrayContaining(['DH1', 280_000]))
    expect(await sampan('list', 'variations')).toMatchObject([{ actual_remain_quantity: 9 }])
    expect(await sampan('check')).toEqual({ ok: true, problems: [] })
  })
}
