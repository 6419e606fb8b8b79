import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

test('a transfer is scanned, sent, opened by its slip, received short, exported and copied', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init')
  const app = await openApp()
  const { page } = app
  const scan = await keyboardScanner(page)
  const call = (name, input = {}) => callFromPage(page, name, input)
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  await app.go('/shop/product/transfer')
  await expect(page.getByText('Chưa có phiếu nào')).toBeVisible()
  const variations = [
    { custom_id: 'DAM001', retail_price: 300_000, cost: 120_000, opening_stock: [{ quantity: 20 }] },
  ]
  await call('catalog.createProduct', { name: 'Đầm lụa', variations })
  await call('stock.saveWarehouse', { name: 'Cửa hàng' })

  await click('Tạo phiếu')
  await page.getByLabel('Kho đến').selectOption({ label: 'Cửa hàng' })
  for (let piece = 0; piece < 3; piece += 1) await scan('DAM001')
  await expect(page.getByText('Tổng số lượng 3')).toBeVisible()
  await click('Gửi hàng')
  await expect(page.getByRole('region', { name: 'Hàng đang chuyển' })).toContainText('360.000')

  await app.go('/shop/product-defect/products')
  await expect(page.getByText('Không có hàng lỗi hay thất lạc')).toBeVisible()
  await scan('50010000001')
  await click('Kiểm nhận')
  await expect(page.getByText('Đã đếm 0 / 3')).toBeVisible()
  for (let piece = 0; piece < 2; piece += 1) await scan('DAM001')
  await expect(page.getByText('Đã đếm 2 / 3')).toBeVisible()
  await page.getByText('Số còn thiếu sẽ không đến nữa').click()
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('region', { name: 'Thất lạc' })).toContainText('120.000')

  await app.answerSaveDialog(join(scratch, 'phieu.csv'))
  await click('Excel')
  await expect(page.getByText('phieu.csv')).toBeVisible()
  expect(readFileSync(join(scratch, 'phieu.csv'), 'utf8')).toMatch(/DAM001.*Đầm lụa.*3\D2\D120000\D360000/)
  await page.keyboard.press('Control+p')
  await expect(page.getByRole('img', { name: /50010000001/ })).toBeVisible()
  await page.keyboard.press('Escape')

  await click('Sao chép')
  await expect(page.getByRole('heading', { name: 'Phiếu chuyển kho mới' })).toBeVisible()
  await click('Đã nhận đủ')
  await expect(page.getByRole('heading', { name: /50010000002/ })).toBeVisible()
  const [dress] = await call('catalog.listVariations')
  expect(dress.variations_warehouses.map((level) => level.actual_remain_quantity).sort()).toEqual([14, 5])
})
