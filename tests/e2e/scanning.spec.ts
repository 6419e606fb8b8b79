import { join } from 'node:path'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { keyboardScanner, keysFor, rewritten, serialScanner } from '../support/scanner'
import { expect, test } from './app'

const MILK = '8930001112223'
const TEA = '20000417'
const UNDER_TELEX = { pressed: [...keysFor('AO'), ...rewritten(2, 'ÁO'), ...keysFor('-12')] }
const GS1 = `]C1010${MILK}10L7\x1d17471130`

test('scanners and a scale work on every screen', async ({ folder, scratch, openApp }) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  await expect(page.getByRole('link', { name: 'Packing' })).toBeVisible()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const product = async (name, barcode) => {
    const variations = [{ barcode, retail_price: 10_000, opening_stock: [{ quantity: 500 }] }]
    return (await call('catalog.createProduct', { name, variations })).variation_ids[0]
  }
  const milk = await product('Sữa tươi', MILK)
  await product('Trà sen', TEA)
  await product('Áo thun', 'AOS-12')
  const order = await call('orders.create', {
    items: [{ variation_id: milk, quantity: 1 }],
    tracking: 'GHN0001',
  })
  const scan = await keyboardScanner(page)
  const panel = page.getByRole('complementary')
  const notice = page.locator('.scan-notice')
  const visit = async (route, heading) => {
    await go(route)
    await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible()
  }

  await test.step('a scan opens its order or product, and an unknown code says so', async () => {
    await visit('/shop/customer', 'Customers')
    await page.getByRole('searchbox').fill('Hồng')
    await scan('NOSUCH99')
    await expect(notice).toContainText('No order or product has the code NOSUCH99')
    await expect(page.getByRole('searchbox')).toHaveValue('Hồng')
    await scan('99990000005')
    await expect(notice).toBeHidden()
    await scan('GHN0001')
    await expect(panel).toContainText(order.display_id)
    await scan(MILK, { typed: 'คต-จจจๅๅๅ///-' })
    await expect(panel).toHaveAccessibleName('Sữa tươi')
    await scan(TEA, { typed: "éàààà'&è" })
    await expect(panel).toHaveAccessibleName('Trà sen')
    await scan(GS1)
    await expect(panel).toHaveAccessibleName('Sữa tươi')
    await scan('AOS-12', UNDER_TELEX)
    await expect(panel).toHaveAccessibleName('Áo thun')
    await visit('/shop/setting', 'General')
    await page.getByRole('textbox').first().click()
    await scan(TEA)
    await expect(panel).toHaveAccessibleName('Trà sen')
    await scan('99990000003')
    await expect(page.getByText('The command “Set aside” has no use just now')).toBeVisible()
  })

  await test.step('no ending confirms a dialog or leaves anything in its field', async () => {
    await visit('/shop/setting/warehouse', 'Warehouses')
    await page.getByRole('button', { name: 'Add a warehouse' }).click()
    const name = page.getByRole('dialog').getByRole('textbox').first()
    await name.fill('Kho 2')
    for (const suffix of [['Enter'], ['Tab'], ['Enter', 'LineFeed'], ['Enter', 'Enter'], ['F2'], []]) {
      await scan(TEA, { suffix })
      await expect(notice).toContainText('Finish or close the open dialog')
      await expect(name).toHaveValue('Kho 2')
      await expect(name).toBeFocused()
      await scan('99990000005')
      await expect(notice).toBeHidden()
    }
    expect(await call('stock.listWarehouses')).toHaveLength(1)
    await page.keyboard.press('Escape')
  })

  await test.step('the order editor counts each scan and a GS1 amount, never into the focused field', async () => {
    await visit('/shop/order/new', 'New order')
    await scan(TEA)
    await scan(TEA)
    const quantities = page.getByRole('textbox', { name: 'Quantity' })
    await expect(quantities).toHaveValue('2')
    await quantities.click()
    await scan(`010${MILK}3024`)
    await expect(quantities.last()).toHaveValue('24')
    await expect(quantities.first()).toHaveValue('2')
    await scan(order.display_id)
    await expect(notice).toContainText('unsaved input')
    await notice.getByRole('button', { name: `Order ${order.display_id}` }).click()
    await expect(panel).toContainText(order.display_id)
  })

  await test.step('the counter opens a receipt between sales, and sells a weighed pack', async () => {
    await go('/shop/sale-channel')
    await expect(page.getByLabel('Scan a product')).toBeFocused()
    await scan(order.display_id)
    await expect(panel).toContainText(order.display_id)
    await go('/shop/sale-channel')
    await expect(page.getByLabel('Scan a product')).toBeFocused()
    await scan(`010${MILK}172001313103001235`)
    await expect(page.getByText('Sữa tươi: this lot has expired')).toBeVisible()
    await expect(page.locator('.till-sale')).toContainText('12.350')
  })

  await test.step('a barcode field takes a scan, and other unsaved input stays', async () => {
    await visit('/shop/product/management', 'Products')
    await page.getByRole('button', { name: 'Add a product' }).click()
    const barcode = page.getByRole('textbox', { name: 'Barcode' })
    await barcode.click()
    await scan(']C1010004000111222710L7')
    await expect(barcode).toHaveValue('0040001112227')
    await scan('AOS-12', UNDER_TELEX)
    await expect(notice).toContainText('Vietnamese typing changed that scan')
    await page.getByLabel('Note').click()
    await scan(TEA)
    await expect(notice).toContainText('unsaved input')
    await expect(barcode).toHaveValue('0040001112227')
  })

  await test.step('the test screen explains what it read', async () => {
    await visit('/shop/setting/scanners', 'Scanners')
    const trial = page.getByRole('main').getByRole('status')
    await scan(GS1, { suffix: ['Tab'] })
    for (const text of ['Sữa tươi', 'EndingTab', 'Speed4 ms', 'GS1-128', 'LotL7', 'Expiry30/11/2047']) {
      await expect(trial).toContainText(text)
    }
    await scan(GS1.replace('\x1d', ''))
    await expect(trial).toContainText('(10)L717471130 may be one field or several')
    await scan(MILK, { typed: '_ç"ààà&&&ééé"' })
    await expect(trial).toContainText('LayoutAZERTY')
    await scan(TEA, { gapMs: 90 })
    await expect(trial).toContainText('Characters came 90 ms apart')
  })

  await test.step('the printed sheet holds every command', async () => {
    const printer = await startPrinter()
    try {
      await call('printing.savePrinter', printer.settings('command_sheet'))
      await page.getByRole('button', { name: 'Print the sheet' }).click()
      await expect(page.getByRole('dialog').getByRole('button', { name: 'Print', exact: true })).toBeFocused()
      await expect(page.getByRole('dialog').getByRole('img')).toBeVisible()
      await page.keyboard.press('Enter')
      const pages = await decodePrint((await printer.waitForJobs(1))[0])
      expect(pages.flatMap(({ barcodes }) => barcodes).sort()).toEqual(
        [1, 2, 3, 4, 5, 6, 7].map((last) => `9999000000${last}`),
      )
    } finally {
      await printer.close()
    }
  })

  await test.step('a scale shows its weight as it settles', async () => {
    const scale = serialScanner(join(scratch, 'scale'))
    try {
      await scale.plugIn()
      await page.getByLabel('Device').selectOption('Scale')
      await page.getByLabel('Port', { exact: true }).fill(scale.path)
      await page.getByRole('button', { name: 'Add scale' }).click()
      const row = page.getByRole('row', { name: scale.path })
      await expect(row).toContainText('No weight received')
      await scale.scan('US,GS,+ 1.100kg')
      await expect(row).toContainText('1,1 kgsettling')
      await scale.scan('ST,GS,+ 1.235kg')
      await expect(row).toContainText('1,235 kgstable')
    } finally {
      await scale.unplug()
    }
    await expect(page.getByText(`The scale on ${scale.path} is disconnected`)).toBeVisible()
  })
})
