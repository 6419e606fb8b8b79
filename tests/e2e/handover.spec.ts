import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

test('parcels are handed over across a restart, one is unpacked, and returns are graded and claimed for', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init')
  let app = await openApp()
  let scan = await keyboardScanner(app.page)
  const call = (name, input = {}) => callFromPage(app.page, name, input)
  const press = (key) => app.page.keyboard.press(key)
  const sees = (role, text) => expect(app.page.getByRole(role).filter({ hasText: text })).toBeVisible()
  const counts = (text) => expect(app.page.getByTestId('count')).toHaveText(text)
  async function exported(name) {
    await app.answerSaveDialog(join(scratch, name))
    await app.page.getByRole('button', { name: 'Xuất Excel' }).click()
    await expect(app.page.getByText(name)).toBeVisible()
    return readFileSync(join(scratch, name), 'utf8')
  }

  await app.go('/shop/handover')
  await expect(app.page.getByText('Chưa có biên bản nào')).toBeVisible()
  const variations = [{ custom_id: 'DAM001', retail_price: 300_000, opening_stock: [{ quantity: 20 }] }]
  const [variation_id] = (await call('catalog.createProduct', { name: 'Đầm lụa', variations })).variation_ids
  await call('shelves.set', { variation_id, shelf: '2.B.4' })
  const pack = (tracking, partner_id = 5) =>
    call('orders.create', {
      items: [{ variation_id, quantity: 2 }],
      status: 9,
      partner_id,
      tracking,
      bill_full_name: 'Khách thử',
    })
  const orders = [await pack('GHN001'), await pack('GHN002'), await pack('GHN003'), await pack('GHN004')]
  await pack('JT0001', 15)

  for (const code of ['GHN001', 'GHN002', 'GHN002']) await scan(code)
  await sees('alert', 'Đã quét rồi')
  await scan('JT0001')
  await sees('alert', 'Khác hãng')
  await scan('GHN003')
  await counts('3')
  await sees('complementary', 'GHN004')

  await app.electron.close()
  app = await openApp()
  scan = await keyboardScanner(app.page)
  await app.go('/shop/handover')
  await sees('complementary', 'Đang quét')
  await press('Enter')
  await counts('3')
  await scan('GHN004')
  await counts('4')
  await call('orders.changeStatus', { order_ids: [orders[1].id], to: 6 })
  await sees('status', 'Chưa bàn giao được vì 10010000002')
  await press('F4')
  await counts('3')

  await press('F8')
  await app.page.getByLabel('Số kiện shipper đếm').fill('2')
  await press('Enter')
  await sees('alert', 'Shipper đếm 2, đã quét 3')
  await press('Escape')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await press('F3')
  await counts('0/3')
  for (const code of ['GHN004', 'GHN001']) await scan(code)
  await sees('status', 'Chưa thấy 10010000003')
  await press('F4')
  await sees('status', 'Đếm lại khớp: đủ 2 kiện')
  await press('F8')
  await app.page.getByLabel('Tên shipper').fill('Shipper thử')
  await press('Enter')
  await sees('status', 'ký biên bản')
  await press('F8')
  await sees('status', 'Shipper đã ký')
  expect(await exported('sheet.csv')).toMatch(/GHN001.*600000\s+.*GHN004/)
  await app.go(`/shop/order?open=${orders[0].id}`)
  await app.page.getByRole('link', { name: '30010000001' }).click()
  await counts('2')

  await press('F6')
  await expect(app.page.getByRole('button', { name: 'Cần dỡ kiện: 1' })).toBeVisible()
  await press('F7')
  await sees('status', 'Quét kiện cần dỡ')
  await scan('GHN003')
  await sees('alert', 'Không cần dỡ')
  for (const code of ['GHN002', 'DAM001']) await scan(code)
  await sees('listitem', '2.B.4')
  await scan('DAM001')
  await sees('status', 'Đã dỡ xong')

  await app.go('/shop/reverse-order/receive')
  await sees('status', 'Quét vận đơn')
  for (const code of ['GHN001', 'DAM001', 'DAM001']) await scan(code)
  await counts('2/2')
  await press('F2')
  await sees('listitem', /Tốt 1.*Hỏng 1/)
  await scan('DAM001')
  await sees('alert', 'Thừa hàng')
  await scan('GHN004')
  await sees('complementary', '10010000001')
  await counts('0/2')
  await press('F6')
  await scan('GHN001')
  await sees('alert', 'Đã nhận rồi')
  // Of 20, ten were packed, two unpacked, and one came back fit to sell.
  expect((await call('catalog.listVariations'))[0].actual_remain_quantity).toBe(13)

  await call('orders.changeStatus', { order_ids: [orders[3].id], to: 4 })
  await press('F10')
  await app.page.getByLabel('Số ngày đang hoàn quá').fill('0')
  await app.page.getByRole('button', { name: 'Khiếu nại' }).click()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Lưu' }).click()
  await sees('status', 'đang đòi 600.000')
  expect(await exported('overdue.csv')).toMatch(/GHN004.*600000.600000/)
})
