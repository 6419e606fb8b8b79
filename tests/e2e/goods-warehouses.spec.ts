import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

test('stock is shelved by scan, put into a lot, and traced to its buyer', async ({ openApp }) => {
  const { page, go } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const button = (name) => page.getByRole('button', { name, exact: true })
  await page.getByRole('button').first().waitFor()
  await call('shop.create', {})
  const variations = [
    {
      custom_id: 'SUA-01',
      barcode: '8934567890120',
      retail_price: 30_000,
      cost: 20_000,
      opening_stock: [{ quantity: 10 }],
    },
  ]
  const [variation_id] = (await call('catalog.createProduct', { name: 'Sữa hạt', variations })).variation_ids
  await page.getByRole('navigation').waitFor()
  const scan = await keyboardScanner(page)

  await go('/shop/product/shelves')
  await button('Xếp kệ bằng máy quét').click()
  await scan('2.B.14')
  await scan('8934567890120')
  await expect(page.getByText('Đã xếp Sữa hạt vào kệ 2.B.14.')).toBeVisible()
  await expect(page.getByRole('tab', { name: 'Đã có kệ' })).toContainText('1')

  await go('/shop/product/lots')
  await button('Xếp hàng vào lô').click()
  await page.getByLabel('Mã lô', { exact: true }).waitFor()
  await scan('8934567890120')
  await expect(page.getByText('Chưa xếp lô: 10')).toBeVisible()
  await page.getByLabel('Mã lô', { exact: true }).fill('L2401')
  await page.getByLabel('Hạn dùng').fill('31/12/2099')
  await page.getByLabel('Số lượng').fill('6')
  await button('Lưu').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await call('orders.create', {
    bill_full_name: 'Khách lẻ',
    items: [{ variation_id, quantity: 2 }],
    status: 2,
  })
  await page.getByText('L2401').click()
  const panel = page.getByRole('complementary', { name: 'Lô L2401' })
  await expect(panel).toContainText('Khách lẻ')
  await panel.getByRole('link', { name: '4', exact: true }).click()
  await expect(page.locator('.history-balances')).toContainText('Tồn cuối kỳ 4')
  await expect(page.getByText('40.000')).toBeVisible()

  const { id } = await call('goods.save', { kind: 'export', lines: [{ variation_id, quantity: 1 }] })
  await go(`/shop/product/export/${id}`)
  await button('Chọn lô và hạn dùng').click()
  await expect(page.getByLabel('Mã lô', { exact: true })).toBeFocused()
  await page.getByText('L2401 × 4').click()
  await expect(button('Chọn lô và hạn dùng')).toHaveText('L2401')
})
