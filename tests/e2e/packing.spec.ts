import { join } from 'node:path'
import { callSampan, sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { startPrinter } from '../support/printer'
import { keyboardScanner, serialScanner } from '../support/scanner'
import { expect, test } from './app'

const SHIRT_M = '8930001112223'
const SHIRT_L = '20000417'

async function stockShop(folder) {
  await sampan(folder, 'init', '--language', 'en')
  const opening_stock = [{ quantity: 500 }]
  const { variation_ids } = await callSampan(folder, 'catalog.createProduct', {
    name: 'Áo sơ mi lụa',
    variations: [
      { name: 'Trắng / M', custom_id: 'SM-M', barcode: SHIRT_M, retail_price: 250_000, opening_stock },
      { name: 'Trắng / L', custom_id: 'SM-L', barcode: SHIRT_L, retail_price: 250_000, opening_stock },
      { name: 'Vải theo mét', custom_id: 'VAI 01', retail_price: 90_000, opening_stock },
    ],
  })
  const order = (lines, fields = {}) =>
    callSampan(folder, 'orders.create', {
      status: 1,
      bill_full_name: 'Nguyễn Thị Hồng',
      items: lines.map(([index, quantity]) => ({ variation_id: variation_ids[index], quantity })),
      ...fields,
    })
  const move = ({ id }, to) => callSampan(folder, 'orders.changeStatus', { order_ids: [id], to })
  return { order, move }
}

async function openPacking(openApp) {
  const app = await openApp()
  const { page } = app
  await page.getByRole('link', { name: 'Packing' }).click()
  await expect(page.getByRole('heading', { name: 'Scan an order' })).toBeVisible()
  const parcel = page.getByRole('region', { name: 'Order being packed' })
  return {
    ...app,
    scan: await keyboardScanner(page),
    parcel,
    count: parcel.getByRole('status'),
    refusal: page.getByRole('main').getByRole('alert'),
    packed: page.getByRole('heading', { name: 'Packed', exact: true }),
  }
}

test('a packer gets through awkward orders without a mouse', async ({ folder, openApp }) => {
  const { order, move } = await stockShop(folder)
  const carton = await order([
    [0, 100],
    [2, 1.5],
    [0, 20],
    [1, 1],
  ])
  const pair = await order([[1, 2]], { tracking: 'SPXVN0123', note: 'Gói quà' })
  const { page, scan, parcel, count, refusal, packed } = await openPacking(openApp)

  await test.step('the oldest order opens from the list, with one line per variation', async () => {
    await expect(page.getByRole('region', { name: 'To pack' }).getByRole('listitem')).toHaveCount(2)
    await page.keyboard.press('Enter')
    await expect(parcel).toContainText(carton.display_id)
    await expect(parcel.getByRole('listitem')).toHaveText([/0\/120$/, /0\/1,5$/, /0\/1$/])
  })

  await test.step('a carton is scanned once and counted; cloth is measured', async () => {
    await scan(SHIRT_M, { typed: '_ç"ààà&&&ééé"', suffix: ['Tab'] })
    await expect(count).toHaveText('1/122,5')
    await page.keyboard.press('F2')
    await expect(page.getByLabel('How many go in the box?')).toHaveValue('119')
    await page.keyboard.press('Enter')
    await scan('VAI 01', { suffix: ['Enter', 'LineFeed'] })
    await expect(page.getByLabel('How many go in the box?')).toHaveValue('1,5')
    await page.keyboard.press('Enter')
    await expect(count).toHaveText('121,5/122,5')
  })

  await test.step('another order, and another page, lose nothing', async () => {
    await scan('SPXVN0123', { suffix: [] })
    await expect(parcel).toContainText('Gói quà')
    await scan(SHIRT_L)
    await page.getByRole('link', { name: 'Settings' }).click()
    await page.getByRole('link', { name: 'Scanners' }).click()
    await expect(parcel).toBeHidden()
    await page.getByRole('link', { name: 'Packing' }).click()
    await expect(count).toHaveText('1/2')
    await page.getByLabel('Type a code').fill('1')
    await page.keyboard.press('Enter')
    await expect(count).toHaveText('121,5/122,5')
  })

  await test.step('a piece without its tag is ticked, and that is logged', async () => {
    await page.keyboard.press('F2')
    await expect(page.getByLabel('How many go in the box?')).toHaveValue('1')
    await page.keyboard.press('Enter')
    await expect(packed).toBeVisible()
    await expect(page.getByText('Packed today')).toHaveText('Packed today 1')
    await expect(page.getByRole('region', { name: 'Just packed' })).toContainText('By hand')
  })

  await test.step('an order cancelled in mid-pack stops the packer at once', async () => {
    await scan(pair.display_id)
    await expect(count).toHaveText('1/2')
    await move(pair, 6)
    await expect(refusal).toContainText('Order cancelled')
    await scan(SHIRT_L)
    await expect(refusal).toContainText('Order cancelled')
    const alert = page.getByRole('region', { name: 'Cancelled after packing' })
    await expect(alert).toContainText(pair.display_id)
    await page.keyboard.press('F7')
    await expect(alert).toBeHidden()
  })

  await test.step('a parcel that was called back is opened before it is packed again', async () => {
    await move(carton, 8)
    await expect(page.getByRole('region', { name: 'To unpack' })).toContainText(carton.display_id)
    await page.keyboard.press('F9')
    await expect(page.getByText('its label was not reprinted')).toBeVisible()
    await scan(carton.display_id)
    await expect(refusal).toContainText('Unpack it first')
    await page.keyboard.press('F7')
    await expect(count).toHaveText('0/122,5')
    await expect(page.getByRole('region', { name: 'To unpack' })).toBeHidden()
  })

  await test.step('an order in another packer’s batch is taken over, and a box set aside is still watched', async () => {
    await scan(SHIRT_L)
    const theirs = await order([[0, 1]])
    const { id: packer_id } = await callFromPage(page, 'staff.save', { name: 'Minh' })
    await callFromPage(page, 'packing.claim', { count: 2, packer_id })
    await expect(refusal).toContainText(`${carton.display_id} is in Minh’s batch`)
    await move(carton, 6)
    await expect(refusal).toContainText('Order cancelled')
    await scan(theirs.display_id)
    await expect(refusal).toContainText('Minh’s batch')
    await page.keyboard.press('F7')
    await expect(page.getByRole('region', { name: 'My batch' })).toContainText(theirs.display_id)
  })

  await test.step('a void label is refused, and a label that cannot print is not asked for', async () => {
    const { id, display_id } = await order([[0, 1]])
    const printer = await startPrinter()
    await callFromPage(page, 'printing.savePrinter', printer.settings('label'))
    await printer.close()
    await callFromPage(page, 'labels.record', { order_ids: [id] })
    await callFromPage(page, 'orders.addPayment', { order_id: id, method: 'cash', amount: 50_000 })
    await scan(display_id)
    await expect(refusal).toContainText('Label is void')
    await page.keyboard.press('F7')
    await expect(parcel).toContainText(display_id)
    await scan(SHIRT_M)
    await expect(page.getByText('The label may not have printed')).toBeVisible()
  })
})

test('scans leave the focused control alone, and a serial scanner survives unplugging', async ({
  folder,
  scratch,
  openApp,
}) => {
  await stockShop(folder)
  const { page, scan } = await openPacking(openApp)
  await page.getByRole('link', { name: 'Settings' }).click()
  await page.getByRole('link', { name: 'Scanners' }).click()
  const trial = page.getByRole('main').getByRole('status')
  const port = page.getByLabel('Port', { exact: true })
  const add = page.getByRole('button', { name: 'Add scanner' })

  await port.fill('COM')
  await scan('123456789', { gapMs: 60, suffix: [] })
  await expect(port).toHaveValue('COM123456789')
  await expect(trial).toContainText('Scan any barcode')
  await add.click()
  await expect(page.getByText('Enter a port, such as')).toBeVisible()

  const serial = serialScanner(join(scratch, 'scanner'))
  await port.fill(serial.path)
  await scan(SHIRT_M)
  await expect(trial).toContainText('Trắng / M')
  await expect(port).toHaveValue(serial.path)
  await add.focus()
  await scan('VAI 01')
  await expect(trial).toContainText('Vải theo mét')
  await expect(page.getByRole('table')).toBeHidden()

  try {
    await serial.plugIn()
    await add.click()
    await expect(page.getByRole('row', { name: serial.path })).toContainText('Connected')
    await serial.scan(SHIRT_L)
    await expect(trial).toContainText('Trắng / L')

    await page.getByRole('link', { name: 'Packing' }).click()
    await serial.unplug()
    const banner = page.getByText(`The scanner on ${serial.path} is disconnected`)
    await expect(banner).toBeVisible()
    await serial.plugIn()
    await expect(banner).toBeHidden()
    await serial.scan(SHIRT_M)
    await expect(page.getByRole('heading', { name: 'No order open' })).toBeVisible()
  } finally {
    await serial.unplug()
  }
})
