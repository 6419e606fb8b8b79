import { shopeeStandIn } from '../connectors/channels/shopee'
import { standInEnv } from '../connectors/stand-in'
import { sampan } from '../support/cli'
import { label, PAPER, pdfOf } from '../support/label-pdf'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

test('a seller connects Shopee, links its goods, gets a label, and sends again what failed', async ({
  openApp,
  folder,
}) => {
  const channel = await shopeeStandIn({ label: pdfOf([[PAPER.label, label('SPXVN1001')]]) })
  const { store } = channel
  const shirt = store.sell('Áo thun cotton form rộng nam nữ', 'AO', { stock: 40 })
  const [red] = store.sell('Khăn lụa tơ tằm', '', { options: ['Đỏ', 'Xanh'], price: 180_000 })
  const placed = store.place([[shirt, 2]], { voucher: 20_000 })
  store.place([[shirt, 1]], { currency: 'USD' })

  await sampan(folder, 'init', '--language', 'vi')
  process.env.SAMPAN_STAND_INS = standInEnv([channel])
  const { electron, page, go } = await openApp().finally(() => delete process.env.SAMPAN_STAND_INS)
  const call = (name, input = {}) => callFromPage(page, name, input)
  const dialog = page.getByRole('dialog')
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  await electron.evaluate(({ shell }) => {
    shell.openExternal = async (url) => {
      globalThis.opened = url
    }
  })
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  for (const [name, custom_id, retail_price] of [
    ['Áo thun', 'AO', 100_000],
    ['Khăn đỏ', 'K1', 195_000],
  ])
    await call('catalog.createProduct', {
      name,
      variations: [{ custom_id, retail_price, opening_stock: [{ quantity: 12 }] }],
    })

  await go('/shop/product-push-history')
  await expect(page.getByText('Chưa đẩy gì lên kênh bán')).toBeVisible()
  await button('Kết nối kênh bán').click()
  const card = page.getByRole('article', { name: 'Shopee' })
  await button('Kết nối', card).click()
  await dialog.getByLabel('Partner ID').fill(channel.fields.partner_id)
  await dialog.getByLabel('Partner key', { exact: true }).fill(channel.fields.partner_key)
  await dialog.getByLabel('Địa chỉ chuyển hướng của ứng dụng').fill(channel.fields.redirect_address)
  await dialog.getByLabel('Tên gian hàng trên đơn').fill('Mây Store')
  await dialog.getByText('Tự đồng bộ tồn kho lên kênh').click()
  await dialog.locator('[type=submit]').click()
  await expect(card).toContainText('Chưa cấp quyền nên chưa lấy được đơn')

  await button('Cấp quyền', card).click()
  await button('Mở trang cấp quyền').click()
  await expect
    .poll(() => electron.evaluate(() => globalThis.opened))
    .toContain('https://open.shopee.com/auth?')
  const state = new URL(await electron.evaluate(() => globalThis.opened)).searchParams.get('state')
  await dialog.getByRole('textbox').fill('https://shop.example/back')
  await button('Cấp quyền', dialog).click()
  await expect(dialog).toContainText('Địa chỉ này không có mã')
  await dialog.getByRole('textbox').fill(channel.consent(state))
  await button('Cấp quyền', dialog).click()
  await expect(card).toContainText('1 đơn chưa lấy về được')
  await expect(card).toContainText('2 chưa liên kết')

  await card.getByRole('link', { name: '3 mặt hàng' }).click()
  await page.getByText('Khăn lụa tơ tằm · Đỏ').click()
  await dialog.getByRole('combobox').fill('K1')
  await page.getByRole('option', { name: /Khăn đỏ/ }).click()
  await expect(page.getByRole('tab', { name: 'Chưa liên kết' })).toContainText('1')
  store.frozen.add(red.id)
  await page.getByLabel('Chọn dòng này').nth(1).click({ force: true })
  await button('Gửi giá').click()
  await button('Gửi giá', page.getByRole('alertdialog')).click()

  await go('/shop/product-push-history')
  await expect(page.getByText('Kênh từ chối: It is frozen').first()).toBeVisible()
  store.frozen.clear()
  await page.getByRole('button', { name: /Gửi lại \d mục lỗi/ }).click()
  await expect.poll(() => red.price).toBe(195_000)

  await go('/shop/order')
  await page.getByText('Trần Thị Mai').click()
  const panel = page.getByRole('complementary')
  await button('Chuẩn bị hàng', panel).click()
  const [{ id: order_id }] = await call('orders.list')
  await expect(button('Lấy lại vận đơn', panel)).toBeVisible()
  await expect
    .poll(async () => JSON.stringify(await call('waybills.ofOrder', { order_id })))
    .toContain('"origin":"Shopee"')
  expect(placed.stage).toBe('booked')
  await page.keyboard.press('Escape')

  await page.getByRole('link', { name: '1 đơn chưa lấy về được' }).click()
  await expect(page.getByText('Đơn tính bằng USD, còn shop dùng VND.')).toBeVisible()
  await call('connections.syncNow', { id: (await call('channels.overview'))[0].id })
  await expect.poll(() => shirt.stock).toBe(10)
  expect(channel.errors).toEqual([])
  await channel.close()
})
