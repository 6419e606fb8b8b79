import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { wallTime } from '../connectors/carriers/depot'
import { ghnStandIn } from '../connectors/carriers/ghn'
import { ghtkStandIn } from '../connectors/carriers/ghtk'
import { viettelPostStandIn } from '../connectors/carriers/viettel-post'
import { TAX_CODE } from '../connectors/einvoices/register'
import { viettelStandIn } from '../connectors/einvoices/viettel'
import { standInEnv } from '../connectors/stand-in'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { expect, test } from './app'

const BUYERS = [
  ['Trần Thị Mai', '0987654321', '5 Kim Mã, Phường Ba Đình, Thành phố Hà Nội'],
  ['Lê Văn Hùng', '0987654322', '25 Lê Lợi, Phường Bến Nghé, Quận 1, Thành phố Hồ Chí Minh'],
  ['Phạm Thu Hà', '0987654323', '12 Bạch Đằng, Phường Hải Châu, Thành phố Đà Nẵng'],
  ['Số bị chặn', '0900000000', '7 Kim Mã, Phường Ba Đình, Thành phố Hà Nội'],
]
const slowly = { timeout: 60_000 }

test.afterEach(() => {
  delete process.env.SAMPAN_STAND_INS
})

test('parcels are booked, their labels print with the carriers out of reach, and the sale is invoiced', async ({
  folder,
  scratch,
  openApp,
}) => {
  test.slow()
  const standIns = await Promise.all([ghnStandIn(), ghtkStandIn(), viettelPostStandIn(), viettelStandIn()])
  const [ghn, ghtk, viettelPost, provider] = standIns
  process.env.SAMPAN_STAND_INS = standInEnv(standIns)
  await sampan(folder, 'init')
  const printer = await startPrinter()
  const { page, go, answerSaveDialog } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const panel = page.getByRole('complementary')
  const bookings = async () => (await call('bookings.page', { limit: 10 })).rows

  await go('/shop/booking')
  await expect(page.getByText('Chưa kết nối hãng vận chuyển nào')).toBeVisible()
  await call('shop.update', {
    name: 'Tiệm Mây',
    phone: '0912000111',
    full_address: '8 Nguyễn Huệ, Phường Sài Gòn, Thành phố Hồ Chí Minh',
  })
  const connect = ({ service, fields }, name, more = { auto_booking: 'off' }) =>
    call('connections.save', { service, name, fields: { ...fields, ...more } })
  await connect(ghn, 'GHN')
  await connect(ghtk, 'GHTK')
  await connect(viettelPost, 'Viettel Post')
  ghtk.depot.fee = 19_000
  await call('printing.savePrinter', printer.settings('label'))
  const variations = [{ retail_price: 185_000, opening_stock: [{ quantity: 50 }] }]
  const [variation_id] = (await call('catalog.createProduct', { name: 'Áo', variations })).variation_ids
  const ids = []
  for (const [bill_full_name, bill_phone_number, full_address] of BUYERS) {
    const order = { status: 1, bill_full_name, bill_phone_number, full_address }
    ids.push((await call('orders.create', { ...order, items: [{ variation_id, quantity: 1 }] })).id)
  }

  await test.step('one order: the prices are compared, and another than the cheapest is picked', async () => {
    await go('/shop/order')
    await page.getByText(BUYERS[0][0]).click()
    await button('Đẩy đơn sang hãng', panel).click()
    await expect(button('Đẩy sang GHTK', dialog)).toBeVisible()
    await expect(dialog.getByRole('row')).toHaveText([/19\.000/, /22\.000/, /24\.000/, /28\.000/, /35\.000/])
    await dialog.getByText('GHN', { exact: true }).click()
    await button('Đẩy sang GHN', dialog).click()
    await expect(panel).toContainText(/Cước 22\.000.* · Đã lưu tem của hãng/, slowly)
    await page.keyboard.press('Escape')
  })

  await test.step('the rest go in bulk, each to the cheapest, and a refusal asks for attention', async () => {
    const { id: connection_id } = (await call('connections.active', { kind: 'carrier' })).find(
      ({ service }) => service === viettelPost.service,
    )
    await call('bookings.book', { orders: [{ order_id: ids[1], connection_id }] })
    await page.getByRole('checkbox', { name: 'Chọn tất cả' }).last().dispatchEvent('click')
    await button('Đẩy hãng').click()
    await page.getByRole('menuitem', { name: 'Đẩy đơn sang hãng' }).click()
    await dialog.getByRole('combobox').selectOption('cheapest')
    await expect(dialog).toContainText('Tổng cước: 38.000')
    await button('Đẩy 2 đơn', dialog).click()
    await expect
      .poll(async () => (await bookings()).map(({ status, label }) => `${status} ${label}`).sort(), slowly)
      .toEqual(['booked stored', 'booked stored', 'booked stored', 'refused none'])
    await go('/shop/booking')
    await expect(page.getByText('Chưa đẩy được')).toBeVisible()
  })

  await test.step('the last scan prints each carrier’s own label', async () => {
    const carriers = [ghn, viettelPost, ghtk]
    await Promise.all(carriers.map((carrier) => carrier.close()))
    for (const [index, { depot }] of carriers.entries()) {
      const order_id = ids[index]
      expect((await call('waybills.ofOrder', { order_id })).pages).toHaveLength(1)
      await call('packing.complete', { order_id, pieces: [{ variation_id, quantity: 1, method: 'scanned' }] })
      const printed = await decodePrint((await printer.waitForJobs(index + 1))[index])
      expect(printed.map(({ barcodes }) => barcodes)).toEqual([[depot.parcels[0].tracking]])
    }
  })

  await test.step('an approved invoice gets its number and its PDF from the provider', async () => {
    const today = wallTime(Date.now()).slice(0, 10)
    const code = `1C${today.slice(2, 4)}TAA`
    await call('invoices.saveSettings', {
      seller: { name: 'Tiệm Mây', tax_code: TAX_CODE, address: '8 Nguyễn Huệ' },
      start_on: today,
      due_at: 'delivery',
      series: [{ code, provider: 'viettel', signature_type: 0 }],
    })
    await connect(provider, 'Viettel', {})
    for (const to of [2, 3]) await call('orders.changeStatus', { order_ids: [ids[0]], to })
    await call('invoices.create', { order_ids: [ids[0]] })
    await go('/shop/invoice')
    await page.getByRole('tab', { name: /Chờ duyệt/ }).click()
    await page.getByText(BUYERS[0][0]).click()
    await button('Duyệt', panel).click()
    await expect(panel.getByRole('heading', { name: new RegExp(`${code} 0*1$`) })).toBeVisible()
    const file = join(scratch, 'invoice.pdf')
    await answerSaveDialog(file)
    await button('PDF', panel).click()
    await expect(page.getByText('Đã lưu PDF của nhà cung cấp')).toBeVisible()
    expect(readFileSync(file).subarray(0, 5).toString()).toBe('%PDF-')
    expect(provider.register.invoices).toHaveLength(1)
  })

  expect(standIns.flatMap(({ errors }) => errors)).toEqual([])
  await Promise.all([provider.close(), printer.close()])
})
