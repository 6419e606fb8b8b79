import { sampan } from '../support/cli'
import { expect, test } from './app'

test('tax, a currency, a tag and a shift are set up, and reach a product', async ({ folder, openApp }) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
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

  await go('/shop/setting/employee')
  await add('Add a person', { Name: 'Ca sáng' })
  await expect(page.getByText('3 permissions')).toBeVisible()
  await add('Add a shift', { Shift: 'Sáng', Ends: '12:00', 'Ca sáng': true })
  await expect(page.getByRole('row', { name: /08:00–12:00 Ca sáng/ })).toBeVisible()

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
  expect(await sampan(folder, 'list', 'variations')).toMatchObject([
    { tax_rate: 850, currency_prices: { USD: 990 }, attributes: [{ name: 'Màu', value: 'Đỏ' }] },
  ])
})
