import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { addDays, businessDate } from '@shared/dates'
import { callSampan, sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

test('the overview keeps ordered, delivered and paid apart, opens its figures, and exports them', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { variation_ids } = await callSampan(folder, 'catalog.createProduct', {
    name: 'Linen shirt with long sleeves',
    variations: [{ retail_price: 250_000, cost: 100_000, opening_stock: [{ quantity: 10 }] }],
  })
  const { page, go, answerSaveDialog } = await openApp()
  await expect(page.locator('main')).toHaveCSS('font-family', /^"Be Vietnam Pro"/)
  const region = (name) => page.getByRole('region', { name, exact: true })
  await go('/shop/overview')
  await expect(region('Needs attention today')).toContainText('Nothing is waiting')
  await page.getByRole('radio', { name: 'Today' }).click()

  const items = [{ variation_id: variation_ids[0], quantity: 5 }]
  await callSampan(folder, 'orders.create', { items, status: 1, source: -1, order_discount: 20_000 })
  await expect(region('Revenue')).toContainText('1.230.000')
  await expect(region('Profit')).toContainText('730.000')
  await page.getByRole('button', { name: 'How “Profit” is computed' }).hover()
  await expect(page.locator('.figure-help')).toContainText('Revenue less the cost of goods')

  const parcel = { items: [{ ...items[0], quantity: 2 }], status: 2, partner_id: 5 }
  const { id } = await callSampan(folder, 'orders.create', parcel)
  await callSampan(folder, 'orders.changeStatus', { order_ids: [id], to: 3 })
  const profit = region('Ordered, delivered and paid').getByRole('row', { name: /^Profit/ })
  await expect(profit.getByRole('cell')).toHaveText(['Profit', '1.030.000', '300.000', '0'])
  await expect(region('Owed by carriers and marketplaces').getByRole('row').last()).toContainText('500.000')
  await profit.getByRole('button', { name: '300.000' }).click()
  await expect(page.getByRole('complementary').getByRole('status')).toHaveText('Orders: 1')
  await page.keyboard.press('Escape')

  async function exported(name, sheet) {
    await answerSaveDialog(join(scratch, name))
    await page.getByRole('button', { name: 'Export' }).click()
    await page.getByRole('menuitem', { name: 'Excel workbook' }).click()
    await expect(page.getByText(`Saved ${name}`)).toBeVisible()
    return XLSX.utils.sheet_to_json(XLSX.read(readFileSync(join(scratch, name))).Sheets[sheet], { header: 1 })
  }

  const rows = await exported('report.xlsx', 'Ordered, delivered and paid')
  expect(rows).toContainEqual(['Discounts', -20_000, 0, 0])
  expect(rows.at(-1)).toEqual(['Profit', 1_030_000, 300_000, 0])

  await page.getByRole('button', { name: 'Confirmed orders to pack' }).click()
  await expect(page.getByRole('tab', { selected: true })).toContainText('Confirmed')

  const call = (name, input = {}) => callFromPage(page, name, input)
  const today = businessDate(Date.now(), (await call('shop.current')).shop.timezone)
  const owe = (daysAgo, debt) => call('debts.save', { ...debt, business_date: addDays(today, -daysAgo) })

  await test.step('what the shop owes back makes no debt less late', async () => {
    await owe(10, { party_kind: 'carrier', party_id: '5', type: 1, amount: 70_000 })
    await owe(10, { party_kind: 'carrier', party_id: '5', type: 0, amount: 90_000 })
    await go('/shop/overview')
    const carrier = region('Owed by carriers and marketplaces').getByRole('row').last()
    await expect(carrier.getByRole('cell')).toHaveText(['GHN', '70.000', '480.000'])
  })

  await test.step('the orders behind a profit add up to it with the ads', async () => {
    await call('ads.save', { day: today, name: 'Spring video', amount: 30_000 })
    await region('Profit').getByRole('button', { name: '1.000.000' }).click()
    const amounts = page.getByRole('complementary').locator('tbody tr:not(.is-total) td:last-child')
    await expect(amounts).toHaveText(['30.000', '730.000', '300.000'])
    await page.keyboard.press('Escape')
  })

  await test.step('a margin follows from the amounts beside it', async () => {
    const [sold] = await call('orders.get', { order_ids: [id] })
    await call('returns.create', { order_id: id, items: [{ item_id: sold.items[0].id, quantity: 1 }] })
    await go('/shop/statistic/product')
    // 850,000 of 1,480,000. As sold, it was 57.8%.
    await expect(region('Best sellers').locator('.is-total')).toContainText(/1\.480\.000.*850\.00057,43%/)
  })

  await test.step('a sale at the counter is no delivery', async () => {
    await call('orders.create', { items: [{ ...items[0], quantity: 1 }], status: 3, received_at_shop: true })
    await go('/shop/statistic/transport')
    await expect(region('Shipped orders').locator('strong')).toHaveText('1')
  })

  await test.step('an expense has grown by as much in the file as on the screen', async () => {
    const rent = { party_kind: 'other', party_id: 'Landlord', type: 0, category_id: 'rent' }
    await owe(35, { ...rent, amount: 200_000 })
    await owe(0, { ...rent, amount: 300_000 })
    await go('/shop/statistic/finance')
    await page.getByRole('button', { name: 'Compare' }).click()
    await page.getByRole('menuitem', { name: 'The period before' }).click()
    await expect(page.getByRole('row', { name: /^Rent/ }).getByRole('img', { name: 'Up 50%' })).toBeVisible()
    const lines = await exported('finance.xlsx', 'Profit and loss')
    expect(lines.map((line) => line.slice(0, 4))).toContainEqual(['Rent', -300_000, -200_000, 0.5])
  })
})
