import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { callSampan, sampan } from '../support/cli'
import { expect, test } from './app'

async function shopWithGoods(folder) {
  await sampan(folder, 'init', '--language', 'en')
  const product = async (name, custom_id, retail_price, quantity) => {
    const variations = [{ custom_id, retail_price, opening_stock: [{ quantity }] }]
    return (await callSampan(folder, 'catalog.createProduct', { name, variations })).variation_ids[0]
  }
  return {
    dress: await product('Đầm đỏ lụa', 'DAM01', 200_000, 9),
    shirt: await product('Áo sơ mi', 'AO02', 100_000, 1),
  }
}

const typeSlowly = (page, text) => page.keyboard.type(text, { delay: 120 })

test('an order is typed by keyboard, survives a restart as a draft, and is saved once', async ({
  folder,
  openApp,
}) => {
  await shopWithGoods(folder)
  const first = await openApp()
  await expect(first.page.getByText('No orders yet')).toBeVisible()
  await first.page.keyboard.press('Control+n')
  await first.page.getByLabel('Phone').fill('09x')
  await first.page.getByLabel('Customer').fill('<b>Đặng</b> Thử')
  await first.page.keyboard.press('F2')
  for (const [index, words] of ['dam do', 'ao so'].entries()) {
    await typeSlowly(first.page, words)
    await expect(first.page.getByRole('option', { name: /left/ })).toHaveCount(1)
    await first.page.keyboard.press('Enter')
    await expect(first.page.getByLabel('Quantity')).toHaveCount(index + 1)
  }
  await first.page.getByLabel('Quantity').last().fill('2')
  await first.page.getByLabel('Shipping').fill('25.000')
  await first.electron.close()

  const { page, go } = await openApp()
  await go('/shop/order/new')
  await expect(page.locator('.totals .is-result')).toContainText('425.000')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toHaveText('A phone number may hold only digits')
  await page.getByLabel('Phone').fill('+84 900 000 001')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText('2 of Áo sơ mi wanted, 1 sellable')
  await page.getByLabel('Quantity').last().fill('1')
  await page.keyboard.press('Control+Enter')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByText('Created order 10010000001')).toBeVisible()
  await expect(page.getByLabel('Customer')).toHaveValue('')
  expect(await sampan(folder, 'list', 'orders')).toMatchObject([
    {
      bill_full_name: '<b>Đặng</b> Thử',
      bill_phone_number: '0900000001',
      total_price: 300_000,
      cod: 325_000,
    },
  ])
})

test('the list follows the command line, searches, and moves orders in bulk and one by one', async ({
  folder,
  openApp,
}) => {
  const { dress } = await shopWithGoods(folder)
  const { page, go } = await openApp()
  await go('/order')
  const tab = (name) => page.getByRole('tab', { name: new RegExp(`^${name}`) })
  const items = [{ variation_id: dress, quantity: 2 }]
  await callSampan(folder, 'orders.create', { items, bill_full_name: 'Đặng Thị Hà' })
  await callSampan(folder, 'orders.create', { items, bill_full_name: 'Lê Văn An' })
  await callSampan(folder, 'orders.create', { items, bill_full_name: 'Trần Bình', status: 2 })
  await expect(tab('New')).toHaveText('New 2')

  await page.getByRole('searchbox').fill('dang thi')
  await expect(tab('All')).toHaveText('All 1')
  await expect(page.getByText('Lê Văn An')).toBeHidden()
  await page.getByRole('searchbox').fill('')
  await page.getByRole('button', { name: 'All time' }).click()
  await page.getByRole('menuitem', { name: 'Yesterday' }).click()
  await page.getByRole('button', { name: 'Clear filters' }).click()

  await expect(tab('All')).toHaveText('All 3')
  await page.getByLabel('Select all').last().click({ force: true })
  await page.getByRole('button', { name: 'Change status' }).click()
  await page.getByRole('menuitem', { name: 'Confirmed 2 of 3' }).click()
  await expect(tab('Confirmed')).toHaveText('Confirmed 2')
  await expect(page.getByText('1 selected')).toBeVisible()

  await page.getByText('Trần Bình').click()
  const panel = page.getByRole('complementary', { name: 'Order detail' })
  await panel.getByRole('button', { name: 'Change status' }).click()
  await page.getByRole('menuitem', { name: 'Partly returned' }).click()
  await page.getByRole('dialog').getByLabel('Back').fill('1')
  await page.keyboard.press('Enter')
  await expect(panel.getByText('1 back')).toBeVisible()
  const variations = await sampan(folder, 'list', 'variations')
  expect(variations[0]).toMatchObject({ custom_id: 'DAM01', actual_remain_quantity: 8, remain_quantity: 4 })
})

test('a shop from a newer Sampan is explained, not opened', async ({ folder, openApp }) => {
  await sampan(folder, 'init')
  const file = await open(join(folder, 'shop.sqlite'), 'r+')
  const USER_VERSION_OFFSET = 60
  await file.write(Buffer.from([0, 0, 3, 231]), 0, 4, USER_VERSION_OFFSET)
  await file.close()
  const { page } = await openApp()
  await expect(page.locator('main')).toContainText('định dạng 999')
})
