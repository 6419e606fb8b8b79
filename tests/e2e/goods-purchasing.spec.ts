import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

test('goods are ordered from a new supplier, scanned in, billed late, sent back and reordered', async ({
  folder,
  openApp,
}) => {
  await sampan(folder, 'init')
  const { page, go } = await openApp()
  const scan = await keyboardScanner(page)
  const call = (name, input = {}) => callFromPage(page, name, input)
  const click = (name, within = page) => within.getByRole('button', { name, exact: true }).click()
  const dialog = page.getByRole('dialog')
  const header = page.locator('.page-header')
  const dress = async () => (await call('catalog.listVariations'))[0]

  await go('/shop/product/purchase/new')
  await click('Thêm nhà cung cấp')
  await dialog.getByLabel('Tên nhà cung cấp').fill('Xưởng Một')
  await click('Lưu', dialog)
  await expect(dialog).toBeHidden()
  await call('catalog.createProduct', {
    name: 'Đầm lụa',
    variations: [{ custom_id: 'DAM001', retail_price: 300_000 }],
  })
  await scan('DAM001')
  await page.getByLabel('Số lượng', { exact: true }).fill('10')
  await page.getByLabel('Đơn giá').fill('100000')
  await click('Xác nhận đặt')

  await click('Kiểm nhận')
  await dialog.getByLabel('Về lần này').fill('3')
  await scan('DAM001')
  await expect(dialog.getByLabel('Về lần này')).toHaveValue('4')
  await click('Nhập kho', dialog)
  await expect(header).toContainText('Nhận một phần')
  await click('Nhập đủ hàng')
  await expect(header).toContainText('Đã nhập kho')

  await click('Sửa giá, chiết khấu, chi phí')
  await dialog.getByLabel('Phí vận chuyển', { exact: true }).fill('50000')
  await expect(dialog).toContainText('105.000')
  await click('Lưu', dialog)
  await click('Trả hàng')
  await dialog.getByLabel('Trả lần này').fill('1')
  await click('Trả hàng', dialog)
  await expect(header).toContainText('Phiếu trả hàng nhập')
  expect(await dress()).toMatchObject({ actual_remain_quantity: 9, average_cost: 105_000 })

  await call('orders.create', { items: [{ variation_id: (await dress()).id, quantity: 9 }], status: 2 })
  await go('/shop/product/reorder')
  await expect(page.getByLabel('Cần nhập')).toHaveValue('12')
  await click('Tạo 1 phiếu nhập')
  await expect(page.getByLabel('Tiền hàng và chi phí')).toContainText('1.200.000')
  expect((await call('goods.page', { kind: 'purchase' })).rows).toMatchObject([
    { party: 'Xưởng Một', status: -1 },
    { party: 'Xưởng Một', status: 1 },
  ])
})
