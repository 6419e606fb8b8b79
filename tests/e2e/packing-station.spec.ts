import { join } from 'node:path'
import ExcelJS from 'exceljs'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { keyboardScanner, serialScanner } from '../support/scanner'
import { test as base, expect } from './app'

const SHIRT_M = '8930001112223'
const SHIRT_L = '20000417'
const SCARF = 'AS01'
/** The GS1 code of the cream, 8930001112230, before its expiry and lot. */
const CREAM = '0108930001112230'
const COMMANDS = { count: '99990000001', park: '99990000003', unpacked: '99990000006' }
const [GHN, JT] = [5, 15]
const FAKE_CAMERA = '--use-fake-device-for-media-stream'

const number = (counter) => `1001${String(counter).padStart(7, '0')}`

const serialDevice =
  (name) =>
  async ({ scratch }, use) => {
    const device = serialScanner(join(scratch, name))
    await device.plugIn()
    await use(device)
    await device.unplug()
  }

const test = base.extend({
  printer: async ({ scratch: _scratch }, use) => {
    const printer = await startPrinter()
    await use(printer)
    await printer.close()
  },
  serial: serialDevice('scanner'),
  scale: serialDevice('scale'),
})

/** 61 confirmed orders for a shirt in M. The first five differ, and the last is left out of the batch. */
async function stockShop(call) {
  const product = async (name, ...variations) => {
    const stocked = variations.map((one) => ({
      retail_price: 200_000,
      opening_stock: [{ quantity: 100 }],
      ...one,
    }))
    return (await call('catalog.createProduct', { name, variations: stocked })).variation_ids
  }
  const [shirt] = await product(
    'Áo thun',
    { name: 'Đen / M', barcode: SHIRT_M },
    { name: 'Đen / L', barcode: SHIRT_L },
  )
  const [scarf] = await product('Khăn lụa', { custom_id: SCARF })
  const [cream] = await product('Kem dưỡng', { barcode: '8930001112230' })
  await call('shelves.set', { variation_id: shirt, shelf: '10.A.1' })
  await call('shelves.set', { variation_id: cream, shelf: '2.B.4' })
  const contents = { 1: [shirt, shirt, scarf], 2: [cream, shirt], 4: [scarf], 61: [shirt, scarf] }
  const ids = {}
  for (let counter = 1; counter <= 61; counter++) {
    const items = (contents[counter] ?? [shirt]).map((variation_id) => ({ variation_id, quantity: 1 }))
    const shipping = { partner_id: counter === 5 ? JT : GHN, tracking: `VD${counter}X` }
    ids[counter] = (
      await call('orders.create', { status: 1, bill_full_name: 'Khách thử', items, ...shipping })
    ).id
  }
  await call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
  return { ids, scarf }
}

/** What reaches the page when Telex typing turns a scanned "AS" into "Á". */
async function scanScarfUnderTelex(page) {
  const session = await page.context().newCDPSession(page)
  const keys = [
    { key: 'A', code: 'KeyA', text: 'A', modifiers: 8 },
    { key: 'Backspace', code: 'Backspace', windowsVirtualKeyCode: 8 },
    { key: 'Á', code: '', text: 'Á' },
    { key: '0', code: 'Digit0', text: '0' },
    { key: '1', code: 'Digit1', text: '1' },
    { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  ]
  const start = Date.now()
  const send = (key, index, type) =>
    session.send('Input.dispatchKeyEvent', { ...key, type, timestamp: (start + 4 * index) / 1000 })
  await Promise.all(keys.flatMap((key, index) => [send(key, index, 'keyDown'), send(key, index, 'keyUp')]))
}

test('the packer’s day', async ({ folder, scratch, openApp, printer, serial, scale }) => {
  test.slow()
  await sampan(folder, 'init', '--language', 'en')
  let app = await openApp(FAKE_CAMERA)
  const call = (name, input = {}) => callFromPage(app.page, name, input)
  const press = (key) => app.page.keyboard.press(key)
  const main = () => app.page.getByRole('main')
  const region = (name) => app.page.getByRole('region', { name, exact: true })
  const sees = (role, text) => expect(main().getByRole(role).filter({ hasText: text })).toBeVisible()
  const packedCount = (text) => expect(region('Order being packed').getByRole('status')).toHaveText(text)
  const isPacked = (counter) => sees('status', new RegExp(`^Packed${number(counter)}`))
  const scan = (...codes) => serial.send(codes.map((code) => `${code}\r\n`).join(''))
  const barcodesOf = async (job) => (await decodePrint(printer.jobs[job])).flatMap((page) => page.barcodes)
  const fill = async (label, text) => {
    await expect(app.page.getByLabel(label)).toBeFocused()
    await app.page.keyboard.insertText(text)
    await press('Enter')
  }
  const visit = async (route, text) => {
    await app.go(route)
    await expect(main().getByText(text).first()).toBeVisible()
  }
  const isListening = () =>
    expect
      .poll(() => call('scanners.statuses'))
      .toMatchObject([{ state: 'connected' }, { state: 'connected' }])

  const { ids, scarf } = await stockShop(call)
  await call('printing.savePrinter', printer.settings('label', 'pick_list', 'handover_sheet'))
  await call('scanners.add', { path: serial.path, baud_rate: 9600 })
  await call('scanners.add', { path: scale.path, baud_rate: 9600, kind: 'scale' })
  // The pick list is the first job, so this is label 37.
  Object.defineProperty(printer, 'dropsAfter', {
    get: () => (printer.jobs.length === 37 ? 2000 : Number.POSITIVE_INFINITY),
  })

  await test.step('the scarf gets a shelf, and Lan takes the bench', async () => {
    await visit('/shop/product/management', 'Khăn lụa')
    await isListening()
    await scan(SCARF)
    await app.page.getByRole('button', { name: 'Set shelf' }).click()
    await app.page.getByLabel('Shelf', { exact: true }).fill('2.b.10')
    await press('Enter')
    await expect(app.page.getByRole('button', { name: '2.B.10' })).toBeVisible()

    await visit('/shop/packing', 'Scan an order')
    await press('F1')
    await expect(app.page.getByRole('option', { name: 'Lan' })).toBeAttached()
    await expect(app.page.getByLabel('Packer')).toBeFocused()
    for (const key of ['ArrowUp', 'Tab', 'Space', 'Tab', 'Space', 'Shift+Tab', 'Shift+Tab', 'Enter'])
      await press(key)
    await expect(main().getByRole('button', { name: 'Lan' })).toBeVisible()
  })

  await test.step('08:00 she takes 60 orders, and picks them in shelf order', async () => {
    await press('F8')
    await expect(app.page.getByLabel('How many orders')).toBeFocused()
    for (const key of ['Tab', 'Tab', 'Tab', 'Space', 'Enter']) await press(key)
    await expect(region('My batch').getByRole('heading')).toHaveText('My batch 60')
    const lines = region('Pick').getByRole('listitem')
    await expect(lines).toHaveText([/^2\.B\.4Kem.*0\/1$/, /^2\.B\.10Khăn.*0\/2$/, /^10\.A\.1Áo.*0\/60$/])
    await press('Enter')
    await scan(SCARF, SHIRT_L)
    await sees('alert', 'Wrong piece')
    await expect(lines).toHaveText([/1\/1$/, /1\/2$/, /0\/60$/])
    await expect(region('Pick').getByRole('status')).toHaveText('2/63')
  })

  await test.step('08:10 the printer jams at label 37, and goes on from there', async () => {
    await printer.waitForJobs(38, 90_000)
    await expect(app.page.getByText(/May have printed/)).toBeVisible()
    await press('Control+j')
    await expect(main().getByLabel('Go on from label')).toBeFocused()
    await scan('VD35X')
    await expect(main().getByLabel('Go on from label')).toHaveValue('36')
    await scan(number(36))
    await expect(main().getByRole('button', { name: 'Print 37 to 60 (24)' })).toBeVisible()
    await press('Enter')
    await printer.waitForJobs(62, 90_000)
    for (const [job, counter] of [
      [36, 36],
      [38, 37],
      [61, 60],
    ])
      expect(await barcodesOf(job)).toContain(number(counter))
    await expect(main().getByText('Reprints: 1')).toHaveCount(1)
  })

  await test.step('08:30 the last scan finishes and prints, wherever the focus is, with Telex on', async () => {
    await visit('/shop/packing', 'Scan an order')
    const scanByKeys = await keyboardScanner(app.page)
    await app.page.getByRole('link', { name: 'Settings' }).focus()
    await scanByKeys('VD61X')
    await scanByKeys(SHIRT_M)
    await packedCount('1/2')
    await scanScarfUnderTelex(app.page)
    await isPacked(61)
    await printer.waitForJobs(63)
    expect(await barcodesOf(62)).toContain(number(61))
    await scale.scan('ST,GS,+ 1.235kg')
    await sees('status', '1.235 g')
    await scale.scan('ST,GS,+ 0.000kg')
    await expect(region('Camera')).toContainText(`Photo of ${number(61)} saved`)
  })

  await test.step('09:05 a wrong size and one too many turn the screen red; the box survives a restart', async () => {
    await scan(number(1), SHIRT_L)
    await sees('alert', 'Wrong piece')
    await expect(main().getByRole('figure', { name: 'The order needs' })).toContainText('Đen / M')
    await scan(SHIRT_M, SHIRT_M, SHIRT_M)
    await sees('alert', 'Too many')
    await expect.poll(async () => (await call('packing.pace')).total.refusals).toBe(2)

    await call('packing.updateStation', { camera: 'One that is unplugged' })
    await app.electron.close()
    app = await openApp(FAKE_CAMERA)
    await visit('/shop/packing', 'Carrying on where you left off')
    await packedCount('2/3')
    await expect(region('Camera')).toContainText('The camera is not working')
    await isListening()
  })

  await test.step('10:00 a missing tag is logged, an expired piece refused, an empty shelf counted', async () => {
    await scan(COMMANDS.count)
    await expect(main().getByLabel('Tag missing')).toBeChecked()
    await scan(COMMANDS.count)
    await sees('status', 'label with this number from your batch')
    await fill('Weight in grams', '640')
    await sees('status', '640 g')

    await scan(number(2), `${CREAM}1720010110OLD`)
    await sees('alert', 'It expired on 01/01/2020')
    await scan(`${CREAM}1749123110L42`, SHIRT_M)
    await isPacked(2)

    await scan(number(4))
    await packedCount('0/1')
    await scan(COMMANDS.park)
    await expect(main().getByLabel('Shelf is empty')).toBeChecked()
    await press('Enter')
    await expect(region('My batch').getByRole('heading')).toHaveText('My batch 57')
    await expect(region('To count')).toContainText('Khăn lụa')
    await press('ArrowUp')
    await press('Enter')
    await fill('Good pieces counted', '3')
    await expect(region('My batch').getByRole('heading')).toHaveText('My batch 58')
    await scan(number(4), SCARF, number(5), SHIRT_M, number(3), SHIRT_M)
    await isPacked(3)
    expect(printer.jobs).toHaveLength(63)
  })

  await test.step('11:20 a packed order is cancelled: the station is told, on any page', async () => {
    await call('orders.changeStatus', { order_ids: [ids[3]], to: 6 })
    await sees('alert', 'Order cancelled')
    await press('Escape')
    await visit('/shop/handover', 'Scan a packed parcel')
    await expect(region('Cancelled after packing')).toContainText(number(3))
    await scan('VD3X')
    await sees('alert', /cancelled/i)
    await visit('/shop/packing', 'My batch')
    await scan(number(3))
    await sees('alert', 'Order cancelled')
    await scan(COMMANDS.unpacked)
    await expect(region('Cancelled after packing')).toBeHidden()
  })

  await test.step('16:30 the driver counts one less; repeats and other carriers are refused; a sheet is signed', async () => {
    const boxes = (text) => expect(app.page.getByTestId('count')).toHaveText(text)
    await visit('/shop/handover', 'Carriers to pick up')
    await scan('VD1X')
    await boxes('1')
    await scan('VD2X', 'VD2X')
    await sees('alert', 'Already scanned')
    await scan('VD5X')
    await sees('alert', 'Another carrier')
    await scan('VD4X', 'VD61X')
    await boxes('4')
    await press('F8')
    await fill('Boxes that the driver counted', '3')
    await expect(app.page.getByText('The driver counts 3, and the scans 4')).toBeVisible()
    await app.page.getByLabel('Boxes that the driver counted').fill('4')
    await press('Enter')
    await sees('status', 'once the driver has signed')
    await printer.waitForJobs(64)
    expect(await barcodesOf(63)).toContain('30010000001')
    await press('F8')
    await sees('status', 'Signed by the driver')
  })

  await test.step('17:15 of three returns one is stained, one swapped, and one never came', async () => {
    await call('orders.changeStatus', { order_ids: [ids[61], ids[2], ids[4]], to: 4 })
    await visit('/shop/reverse-order/receive', 'Scan the waybill')
    await scan('VD61X', SCARF, SHIRT_M)
    await sees('status', 'All graded')
    await press('F2')
    await sees('listitem', 'Damaged 1')
    await scan('VD2X', SHIRT_L)
    await sees('alert', 'Not in this parcel')
    await press('Escape')
    await press('F3')
    await sees('listitem', /Kem dưỡng.*Swapped 1/)
    await scan(SHIRT_M)
    await sees('status', 'All graded')
    await press('Enter')
    await sees('status', /^Received/)
    await press('F10')
    await app.page.getByLabel('Days returning').fill('0')
    await expect(main().getByText('VD4X').first()).toBeVisible()
    await expect(main().getByText('VD61X')).toBeHidden()
    // Three scarves were counted, one more left, and one came back fit to sell.
    const variations = await call('catalog.listVariations')
    expect(variations.find(({ id }) => id === scarf).actual_remain_quantity).toBe(3)
  })

  await test.step('afterwards each order shows its evidence, and the day’s figures go to Excel', async () => {
    await visit(`/shop/order?open=${ids[61]}`, '1.235 g, by scale')
    await expect(main().getByAltText('Photo of the parcel')).toHaveJSProperty('naturalWidth', 1024)
    await visit(`/shop/order?open=${ids[1]}`, 'Tag missing 1 × Khăn lụa')
    await expect(main().getByText('Packed by Lan')).toBeVisible()
    await visit(`/shop/order?open=${ids[2]}`, 'Lot L42 · Expires 31/12/2049')

    await visit('/shop/packers', 'By packer')
    await app.answerSaveDialog(join(scratch, 'packers.xlsx'))
    await main().getByRole('button', { name: 'Export to Excel' }).click()
    await expect(app.page.getByText('Saved packers.xlsx')).toBeVisible()
    const workbook = await new ExcelJS.Workbook().xlsx.readFile(join(scratch, 'packers.xlsx'))
    const row = workbook
      .getWorksheet('By packer')
      .getSheetValues()
      .find((cells) => cells?.[1] === 'Lan')
    // Wrong size, one too many, the expired cream and the cancelled parcel.
    expect([row[2], row[5], row[6]]).toEqual([6, 1, 4])
  })

  expect(printer.jobs).toHaveLength(64)
  expect(await sampan(folder, 'check')).toMatchObject({ ok: true })
})
