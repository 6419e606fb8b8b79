import { join } from 'node:path'
import ExcelJS from 'exceljs'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

test('goods are counted by scanner, keyboard and sheet while selling goes on, and then made into more', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init')
  const app = await openApp()
  const { page } = app
  const scan = await keyboardScanner(page)
  const call = (name, input = {}) => callFromPage(page, name, input)
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click()
  async function product(name, custom_id, cost, quantity) {
    const variations = [{ custom_id, cost, retail_price: 300_000, opening_stock: [{ quantity }] }]
    return (await call('catalog.createProduct', { name, variations })).variation_ids[0]
  }
  const ids = [
    await product('Áo lụa', 'AOLUA01', 90_000, 3),
    await product('Cúc gỗ', 'CUCGO01', 500, 40),
    await product('Vải lụa', 'VAILUA01', 60_000, 20),
  ]
  const onHand = async () =>
    (await call('catalog.variations', { variation_ids: ids })).map((one) => one.actual_remain_quantity)

  await app.go('/shop/product/stocktaking/new')
  await click('Bắt đầu kiểm')
  const counts = page.getByLabel('Số đếm', { exact: true })
  await counts.nth(1).fill('42')
  await page.keyboard.press('Enter')
  await scan('AOLUA01')
  await scan('AOLUA01')
  await expect(counts.first()).toHaveValue('2')
  await call('orders.create', {
    items: [{ variation_id: ids[0], quantity: 1 }],
    status: 3,
    received_at_shop: true,
  })
  await expect(page.getByRole('radio', { name: 'Chưa đếm 1' })).toBeVisible()

  const file = join(scratch, 'dem.xlsx')
  await page.getByText('Ẩn tồn sổ').click()
  await app.answerSaveDialog(file)
  await click('Xuất bảng đếm')
  await expect(page.getByText('dem.xlsx')).toBeVisible()
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(file)
  const [sheet] = workbook.worksheets
  expect(sheet.getRow(1).values).not.toContain('Tồn sổ')
  sheet.getCell('F4').value = 19.5
  sheet.addRow(['', 'LA', '', '', '', 1])
  await workbook.xlsx.writeFile(file)
  await app.answerOpenDialog(file)
  await click('Nhập bảng đếm')
  await expect(page.getByText('Dòng 5: “LA”')).toBeVisible({ timeout: 20_000 })
  await click('Ghi số đếm')
  await expect(counts.last()).toHaveValue('19,5')
  await expect(page.getByRole('row', { name: 'Chênh lệch' })).toContainText('119.000')
  await click('Duyệt, cân kho')
  await page.getByRole('alertdialog').getByRole('button', { name: 'Duyệt, cân kho' }).click()
  await expect.poll(onHand).toEqual([1, 42, 19.5])

  async function pick(text) {
    await page.getByPlaceholder('Tìm hoặc quét sản phẩm').fill(text)
    await page.getByRole('option', { name: text }).click()
  }
  await app.go('/shop/manufacture/bill-of-material')
  await click('Thêm định mức')
  await pick('Áo lụa')
  await pick('Vải lụa')
  await page.getByLabel('Lượng dùng').fill('1,5')
  await pick('Cúc gỗ')
  await page.getByLabel('Tiền công').fill('20k')
  await click('Lưu')
  await expect(page.getByText('110.500')).toBeVisible()
  const { id } = await call('goods.save', {
    kind: 'production',
    lines: [{ variation_id: ids[0], quantity: 10 }],
  })
  await app.go(`/shop/manufacture/production/${id}`)
  await click('Bắt đầu sản xuất')
  await click('Nhập thành phẩm')
  await page.getByLabel('Đợt này').fill('4')
  await click('Tiếp: nguyên liệu đã dùng')
  await page.getByLabel('Vải lụa').fill('7')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Vượt 1')).toBeVisible()
  await expect(page.getByText('502.000')).toBeVisible()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(await onHand()).toEqual([5, 38, 12.5])
})
