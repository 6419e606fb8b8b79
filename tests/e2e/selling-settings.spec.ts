import { sampan } from '../support/cli'
import { expect, test } from './app'

test('what the settings offer is set up, and reaches a product, an order and a customer', async ({
  folder,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go, electron } = await openApp()
  const dialog = page.getByRole('dialog')
  async function add(button, fields) {
    await page.getByRole('button', { name: button }).click()
    for (const [label, text] of Object.entries(fields)) {
      if (text === true) await dialog.getByText(label).click()
      else await dialog.getByLabel(label, { exact: true }).fill(text)
    }
    await dialog.getByRole('button', { name: 'Save' }).click()
  }

  await go('/shop/setting/order')
  await add('Add a category', { Category: 'Mỹ phẩm', 'At the shop’s rate': true, 'Rate (%)': '108' })
  await expect(dialog.getByRole('alert')).toHaveText('Enter 0 to 100, with at most two decimals')
  await dialog.getByLabel('Rate (%)').fill('8,5')
  await page.keyboard.press('Enter')
  await add('Add a currency', { 'One unit in VND': '25.400' })
  await expect(page.getByText('1 USD = 25.400 VND')).toBeVisible()
  await add('Add a tag', { Name: 'Khách sỉ' })
  await expect(page.getByRole('cell', { name: 'Khách sỉ' })).toBeVisible()
  await add('Add a level', { Name: 'VIP' })
  await page.getByText('Let an order’s lines be marked as upsold').click()

  await go('/shop/setting/employee')
  await add('Add a person', { Name: 'Ca sáng' })
  await expect(page.getByRole('row', { name: /Ca sáng Seller/ })).toBeVisible()
  await page.getByRole('tab', { name: 'Groups and shifts' }).click()
  await add('Add a shift', { Shift: 'Sáng', Ends: '12:00', 'Ca sáng': true })
  await expect(page.getByRole('row', { name: /08:00–12:00 Ca sáng/ })).toBeVisible()
  await add('Add a group', { Name: 'Nhóm A', 'Ca sáng': true })
  await expect(page.getByRole('row', { name: /Nhóm A Ca sáng/ })).toBeVisible()

  await go('/shop/product/management')
  await page.getByRole('button', { name: 'Add a product' }).first().click()
  await page.getByLabel('Product name').fill('Son')
  await page.getByLabel('Category').selectOption({ label: 'Mỹ phẩm' })
  await page.getByLabel('Attributes').fill('Màu: Đỏ')
  await page.getByLabel('Other prices').fill('EUR=>9')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText('not the shop’s')
  await page.getByLabel('Other prices').fill('USD=>9.90')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('searchbox')).toBeVisible()
  const variations = await sampan(folder, 'list', 'variations')
  expect(variations).toMatchObject([
    { tax_rate: 850, currency_prices: { USD: 990 }, attributes: [{ name: 'Màu', value: 'Đỏ' }] },
  ])

  const order = {
    status: 11,
    bill_phone_number: '0900000001',
    items: [{ variation_id: variations[0].id, quantity: 1 }],
    marketing: { post_id: '10010_20020' },
  }
  const { id } = await sampan(folder, 'call', 'orders.create', JSON.stringify(order))
  await go(`/shop/order?open=${id}`)
  await add('Give the post a title and a picture', { Title: 'Son mới' })
  await expect(page.getByText('Son mới')).toBeVisible()
  await electron.evaluate(({ shell }) => {
    shell.openExternal = async (url) => {
      globalThis.opened = url
    }
  })
  await page.getByRole('button', { name: 'See the post on Facebook' }).click()
  await expect
    .poll(() => electron.evaluate(() => globalThis.opened))
    .toBe('https://www.facebook.com/10010_20020')
  await page.keyboard.press('Control+E')
  await page.locator('label', { hasText: 'Upsell' }).click()
  await page.keyboard.press('Control+Enter')
  await expect(page.locator('.badge', { hasText: 'Upsell' })).toBeVisible()

  const [customer] = await sampan(folder, 'list', 'customers')
  await go(`/shop/customer?open=${customer.id}`)
  await page.getByLabel('Customer level').selectOption({ label: 'VIP' })
  await expect(page.getByLabel('Customer level').locator(':checked')).toHaveText('VIP')
})
