import { messengerStandIn } from '../connectors/chats/messenger'
import { zaloStandIn } from '../connectors/chats/zalo'
import { partnerStandIn } from '../connectors/partners/partner'
import { standInEnv } from '../connectors/stand-in'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

async function openWith(standIns, { openApp, folder }) {
  await sampan(folder, 'init', '--language', 'vi')
  process.env.SAMPAN_STAND_INS = standInEnv(standIns)
  const app = await openApp()
  delete process.env.SAMPAN_STAND_INS
  const call = (name, input = {}) => callFromPage(app.page, name, input)
  await expect(app.page.getByRole('link', { name: 'Hộp thư' })).toBeVisible()
  const { variation_ids } = await call('catalog.createProduct', {
    name: 'Áo lụa tơ tằm',
    variations: [{ custom_id: 'AO', retail_price: 250_000, opening_stock: [{ quantity: 20 }] }],
  })
  const connect = async ({ service, fields }, name) =>
    (await call('connections.save', { service, name, is_test: false, fields })).id
  return { ...app, call, connect, variation_id: variation_ids[0] }
}

test('a seller answers a comment and a chat, and makes the order from it', async ({ openApp, folder }) => {
  const [facebook, zalo] = [await messengerStandIn(Date.now), await zaloStandIn(Date.now)]
  const { page, go, call, connect } = await openWith([facebook, zalo], { openApp, folder })
  const list = page.getByRole('region', { name: 'Hội thoại', exact: true })
  const thread = page.getByRole('log')
  const buyer = page.getByRole('complementary', { name: 'Khách hàng' })
  const reply = page.getByRole('textbox', { name: 'Trả lời' })

  await go('/shop/inbox')
  await expect(page.getByText('Chưa kết nối kênh chat nào')).toBeVisible()
  const ha = facebook.psid(1)
  facebook.write(facebook.psid(2), 'Hôm trước mình hỏi váy đen', {
    name: 'Ngọc Bích',
    at: Date.now() - 30 * 3_600_000,
  })
  facebook.comment(facebook.post('Áo lụa tơ tằm mới về, đủ size'), ha, 'Giá bao nhiêu shop?', {
    name: 'Hà Trần',
  })
  zalo.write(zalo.psid(1), 'Mẫu này còn không em?', { name: 'Cô Lan', picture: 'https://cdn.example/ao.jpg' })
  const id = await connect(facebook, 'Tiệm Lụa')
  await connect(zalo, 'Tiệm Lụa OA')

  await list.getByRole('button', { name: /Cô Lan/ }).click()
  await thread.getByRole('button', { name: 'Xem ảnh' }).click()
  await expect(thread.getByRole('img', { name: 'Hình ảnh' })).toHaveJSProperty('naturalWidth', 1)
  await list.getByRole('button', { name: /Ngọc Bích/ }).click()
  await expect(page.getByText('Đã hết hạn trả lời lúc')).toBeVisible()
  await list.getByRole('button', { name: /Giá bao nhiêu/ }).click()
  await expect(buyer).toContainText('Áo lụa tơ tằm mới về')
  await page.getByRole('radio', { name: 'Nhắn riêng' }).click()
  await reply.fill('Dạ 250k ạ. Chị cho em xin địa chỉ nhé')
  await reply.press('Enter')
  await page.keyboard.press('Enter')
  await expect(thread).toContainText('Đã gửi')
  expect(facebook.sent()).toEqual(['Dạ 250k ạ. Chị cho em xin địa chỉ nhé'])

  // Facebook gives whole seconds, so these must not fall within the reply's own.
  const later = { at: Date.now() + 1000 }
  facebook.write(ha, 'Lấy chị 2 cái nhé', later)
  facebook.write(ha, 'Trần Thu Hà\n0912 345 678\n25 Lý Thường Kiệt, Hàng Bài, Hoàn Kiếm, Hà Nội', later)
  await call('connections.syncNow', { id })
  await list.getByRole('button', { name: /0912 345 678/ }).click()
  await expect(thread).toContainText(/Dạ 250k ạ.*Lấy chị 2 cái nhé/s)
  await page.keyboard.press('F2')
  await expect(page.getByLabel('Số điện thoại')).toHaveValue('0912345678')
  await page.getByPlaceholder(/sản phẩm/i).fill('AO')
  await expect(page.getByText('Áo lụa tơ tằm')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: /Áo lụa/ })).toBeVisible()
  await page.keyboard.press('Control+Enter')
  await expect(buyer).toContainText('1 × Áo lụa tơ tằm')
  expect(await call('orders.list')).toMatchObject([
    {
      source: -1,
      account: facebook.pageId,
      bill_full_name: 'Trần Thu Hà',
      marketing: { psid: ha, post_id: facebook.comments[0].post_id },
    },
  ])

  facebook.refuses = true
  await call('messages.saveTemplate', { name: 'Đã lên đơn', channel: 'chat', body: 'Em lên đơn rồi ạ' })
  await page.getByRole('button', { name: 'Chèn tin mẫu' }).click()
  await page.getByRole('menuitem', { name: 'Đã lên đơn' }).click()
  await expect(reply).toHaveValue('Em lên đơn rồi ạ')
  await expect(page.getByRole('menuitem')).toHaveCount(0)
  await expect(reply).toBeFocused()
  await reply.press('Enter')
  await expect(thread.getByRole('alert')).toContainText('outside of allowed window')
  facebook.refuses = false
  await thread.getByRole('button', { name: 'Gửi lại' }).click()
  await expect.poll(facebook.sent).toEqual(['Dạ 250k ạ. Chị cho em xin địa chỉ nhé', 'Em lên đơn rồi ạ'])
  await buyer.getByRole('button', { name: /Áo lụa/ }).click()
  await expect(page.getByRole('heading', { name: 'Hội thoại' }).last()).toBeVisible()
  expect([facebook.errors, zalo.errors]).toEqual([[], []])
})

test('orders go to a fulfilment partner with its fees, and its news comes back', async ({
  openApp,
  folder,
}) => {
  const partner = await partnerStandIn(Date.now)
  const { page, go, call, connect, variation_id } = await openWith([partner], { openApp, folder })
  const dialog = page.getByRole('dialog')
  const id = await connect(partner, 'Tiki FFM Hà Nội')
  await go('/shop/setting/third-party?kind=fulfilment')
  await page.getByRole('button', { name: 'Dịch vụ và phí' }).click()
  await dialog.getByLabel('Dịch vụ').fill('Thường')
  await dialog.getByLabel('Mỗi đơn').fill('15000')
  await dialog.getByLabel('Trên tiền COD').fill('1')
  await dialog.getByRole('button', { name: 'Lưu' }).click()
  await expect(dialog).toHaveCount(0)

  const order = {
    items: [{ variation_id, quantity: 2 }],
    bill_phone_number: '0912345678',
    full_address: '9 Tràng Tiền, Hà Nội',
  }
  for (const [bill_full_name, status] of [
    ['Thu Hà', 1],
    ['Cô Lan', 1],
    ['Ngọc Bích', 0],
  ])
    await call('orders.create', { ...order, bill_full_name, status })
  await go('/shop/order')
  await expect(page.getByText('Ngọc Bích')).toBeVisible()
  await page.getByRole('checkbox').first().click({ force: true })
  await page.getByRole('button', { name: 'Kho vận' }).click()
  await dialog.getByRole('button', { name: 'Gửi sang đối tác' }).click()
  await expect(dialog.last()).toContainText('Chỉ gửi được đơn đã xác nhận')
  await page.getByRole('button', { name: 'Đóng', exact: true }).click()
  await expect.poll(() => partner.orders.length).toBe(2)

  await go('/shop/fulfilment')
  await expect(page.getByText('Đã tiếp nhận')).toHaveCount(2)
  Object.assign(partner.orders[0], { state: 'on_the_way', tracking: 'TK0001', fee: 21_000 })
  partner.orders[1].state = 'refused'
  await call('connections.syncNow', { id })
  await expect(page.getByText('Tổng phí 21.000')).toBeVisible()
  await page.getByText('Bị từ chối').click()
  await page.getByRole('button', { name: 'Đã xử lý' }).scrollIntoViewIfNeeded()
  await page.getByRole('button', { name: 'Đã xử lý' }).click()
  await expect(page.getByRole('tab', { name: 'Cần xem lại' })).toContainText('0')
  expect(partner.errors).toEqual([])
})
