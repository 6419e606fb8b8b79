import { QRPay } from 'vietnam-qr-pay'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { qrCodesIn, readJob, startPrinter } from '../support/printer'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

const SHIRT = '8930000000019'
const COUNTER = '/shop/sale-channel'

async function openCounter(openApp) {
  const app = await openApp()
  const { page } = app
  await page.getByRole('link', { name: 'Counter' }).click()
  await expect(page.getByLabel('Scan a product')).toBeFocused()
  return {
    ...app,
    call: (name, input = {}) => callFromPage(page, name, input),
    scan: await keyboardScanner(page),
    press: (key) => page.keyboard.press(key),
    figure: (name) => page.getByRole('status', { name }).last(),
    /** Opens a dialog by its key, fills it, and saves it with Enter. */
    async answer(key, fields) {
      await page.keyboard.press(key)
      const dialog = page.getByRole('dialog')
      await expect(dialog.getByRole('textbox').first()).toBeFocused()
      for (const [label, text] of Object.entries(fields))
        await dialog.getByLabel(label, { exact: true }).fill(text)
      await page.keyboard.press('Enter')
      await expect(page.getByLabel('Scan a product')).toBeFocused()
    },
  }
}

async function stockShop(call, printer) {
  await call('printing.savePrinter', { ...printer.settings('receipt'), dot_width: 576 })
  await call('payments.saveAccount', { bank_bin: '970436', number: '0011001234567', holder: 'TIEM THU' })
  const ids = []
  for (const [name, retail_price, barcode] of [
    ['Áo sơ mi lụa', 185_000, SHIRT],
    ['Khăn choàng', 90_000, undefined],
  ]) {
    const variations = [{ retail_price, barcode, opening_stock: [{ quantity: 10 }] }]
    ids.push((await call('catalog.createProduct', { name, variations })).variation_ids[0])
  }
  return ids
}

function transferIn(payload) {
  const { isValid, consumer, amount, additionalData } = new QRPay(payload)
  return [isValid, consumer.bankBin, consumer.bankNumber, amount, additionalData.purpose]
}

test('a cashier works a shift by keyboard, through a restart', async ({ folder, openApp }) => {
  await sampan(folder, 'init', '--language', 'en')
  const printer = await startPrinter()
  const job = async (number) => readJob((await printer.waitForJobs(number))[number - 1])
  let till = await openCounter(openApp)
  const [shirt] = await stockShop(till.call, printer)
  await till.answer('F12', { 'Opening float': '500000' })

  await till.scan(SHIRT)
  await till.press('F6')
  await till.scan('999999999')
  await expect(till.page.getByRole('alert')).toContainText('No product has the code “999999999”')
  await till.scan(SHIRT)
  await till.press('ArrowRight')
  await till.page.getByLabel('Scan a product').fill('khan')
  await expect(till.page.getByRole('button', { name: /Khăn choàng/ })).toBeVisible()
  await till.press('Enter')
  await expect(till.figure('To pay')).toContainText('460.000')
  await till.answer('F2', { Discount: '10%' })
  await till.answer('F4', { Discount: '11.000' })
  await till.answer('F3', { Phone: '+84 912 345 678', Name: 'Khách thử' })
  await expect(till.figure('To pay')).toContainText('440.000')

  await till.electron.close()
  till = await openCounter(openApp)
  const { page, press, figure, call } = till
  await expect(figure('To pay')).toContainText('440.000')

  await press('F9')
  await expect(page.getByLabel('Amount received')).toBeFocused()
  await press('F8')
  const bill = await job(1)
  expect(bill.opensDrawer).toBe(false)
  expect(bill.qrCodes.map(transferIn)).toEqual([
    [true, '970436', '0011001234567', '440000', '10010000001 0912345678'],
  ])
  await press('ArrowDown')
  await page.getByLabel('Amount received').fill('300000')
  await expect
    .poll(async () =>
      (await qrCodesIn(await page.getByRole('img', { name: /QR code/ }).screenshot())).map(transferIn),
    )
    .toEqual([[true, '970436', '0011001234567', '300000', '10010000001 0912345678']])
  await press('Enter')
  await expect(page.getByLabel('Amount received')).toHaveValue('140.000')
  await expect(page.getByRole('button', { name: /150\.000/ })).toBeVisible()
  await press('F2')
  await expect(figure('Change')).toContainText('60.000')
  await press('Enter')
  expect(await job(2)).toMatchObject({ opensDrawer: true, barcodes: ['10010000001'], qrCodes: [] })
  await expect(figure('Change')).toContainText('60.000')
  await press('F8')
  expect(await job(3)).toMatchObject({ opensDrawer: false, barcodes: ['10010000001'] })

  await press('F7')
  await expect(page.getByRole('button', { name: /Áo sơ mi lụa/ })).toBeFocused()
  await press('Enter')
  await press('F9')
  await expect(page.getByLabel('Amount received')).toHaveValue('185.000')
  await press('ArrowDown')
  await press('ArrowDown')
  await press('Enter')
  expect(await job(4)).toMatchObject({ opensDrawer: false, barcodes: ['10010000002'] })

  await till.scan(SHIRT)
  await expect(figure('To pay')).toContainText('185.000')
  await press('Escape')
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Discard' })).toBeFocused()
  await press('Enter')
  await expect(page.getByText('Scan the first product')).toBeVisible()

  await press('F10')
  expect(await job(5)).toMatchObject({ opensDrawer: true, png: undefined })
  await till.answer('F11', { Amount: '30000', Reason: 'Nước uống' })
  expect((await job(6)).opensDrawer).toBe(true)

  const unpaid = await call('orders.create', {
    items: [{ variation_id: shirt, quantity: 1 }],
    payments: [{ method: 'cash', amount: 50_000 }],
  })
  await call('printing.print', { template: 'receipt', order_ids: [unpaid.id] })
  expect((await job(7)).qrCodes.map(transferIn)).toEqual([
    [true, '970436', '0011001234567', '135000', '10010000003'],
  ])

  // 500,000 + 140,000 + 50,000 - 30,000 should be there.
  await till.answer('F12', { Counted: '655000' })
  await till.go(`${COUNTER}/shifts`)
  await page
    .getByRole('main')
    .getByText(/5\.000.*short/)
    .first()
    .click()
  await expect(page.getByRole('complementary')).toContainText(/Expected in the drawer660\.000/)

  const orders = await call('orders.list')
  expect(orders.map((order) => order.prepaid)).toEqual([440_000, 185_000, 50_000])
  const accounts = await call('money.balances')
  expect(accounts.map(({ type, balance }) => [type, balance])).toEqual([
    ['bank', 485_000],
    ['cash', 155_000],
    ['unassigned', 0],
  ])

  await till.go('/shop/setting/payments')
  await page.getByLabel('Template').fill('BILL_FULL_NAME trả tiền đơn DISPLAY_ID')
  await expect(page.getByLabel('Sample')).toHaveText('SAMPLE BUYER 10000000123')
  await printer.close()
})
