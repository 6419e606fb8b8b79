import { ghnStandIn } from '../connectors/carriers/ghn'
import { wooCommerceStandIn } from '../connectors/channels/woocommerce'
import { TAX_CODE } from '../connectors/einvoices/register'
import { viettelStandIn } from '../connectors/einvoices/viettel'
import { momoStandIn } from '../connectors/payments/momo'
import { standInEnv } from '../connectors/stand-in'
import { runSampan, sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { keyboardScanner } from '../support/scanner'
import { test as base, expect } from './app'

const SHIRT = '8930001112223'
const SOON = { timeout: 30_000 }

const test = base.extend({
  services: async ({ scratch: _scratch }, use) => {
    const all = await Promise.all([wooCommerceStandIn(), ghnStandIn(), momoStandIn(), viettelStandIn()])
    process.env.SAMPAN_STAND_INS = standInEnv(all)
    await use(all)
    delete process.env.SAMPAN_STAND_INS
    for (const one of all) await one.close()
    expect(
      all.flatMap(({ errors }) => errors),
      'requests that break a contract',
    ).toEqual([])
  },
  printer: async ({ scratch: _scratch }, use) => {
    const printer = await startPrinter()
    await use(printer)
    await printer.close()
  },
})

async function setUpShop(call, printer, provider) {
  const seller = { name: 'Tiệm Mây', address: '8 Nguyễn Huệ, Phường Sài Gòn, Thành phố Hồ Chí Minh' }
  await call('shop.update', { name: seller.name, phone: '0912000111', full_address: seller.address })
  await call('printing.savePrinter', printer.settings('label'))
  const shirt = { custom_id: 'AO', barcode: SHIRT, retail_price: 150_000, weight_grams: 300 }
  await call('catalog.createProduct', {
    name: 'Áo thun',
    variations: [{ ...shirt, opening_stock: [{ quantity: 10 }] }],
  })
  const today = new Date().toLocaleDateString('sv', { timeZone: 'Asia/Saigon' })
  await call('invoices.saveSettings', {
    seller: { ...seller, tax_code: TAX_CODE },
    start_on: today,
    due_at: 'delivery',
    series: [{ code: `1C${today.slice(2, 4)}TAA`, provider, signature_type: 0 }],
  })
}

test('a website’s order is booked, labelled, paid for in part, tracked and invoiced', async ({
  services,
  printer,
  folder,
  openApp,
}) => {
  test.slow()
  const [website, ghn, momo, viettel] = services
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const card = (name) => page.getByRole('article', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const panel = page.locator('.side-panel')
  const theOrder = async () => (await call('orders.get', { order_ids: [orderId] }))[0]
  let orderId = ''

  async function connect(name, fields) {
    await button('Connect', card(name)).click()
    for (const [label, value] of Object.entries(fields))
      await dialog.getByLabel(label, { exact: true }).fill(value)
    await button('Save and test').click()
    await expect(card(name)).toContainText(/Connected\s*Last sync/)
    await expect(card(name)).toContainText('Not yet tried with the live service')
  }

  await expect(page.getByText('No orders yet')).toBeVisible()
  await setUpShop(call, printer, viettel.provider)
  const address = { street: '5 Kim Mã, Phường Ba Đình', city: 'Thành phố Hà Nội' }
  const remote = website.store.place([[website.store.sell('Áo thun', 'AO', { price: 150_000 }), 2]], {
    ...address,
    isCod: true,
    shipping: 30_000,
    at: Date.now() - 120_000,
  })

  await test.step('four services are connected on their cards', async () => {
    await go('/shop/setting/ecommerce')
    const { address: site, consumer_key, consumer_secret, account } = website.fields
    const keys = { 'Consumer key': consumer_key, 'Consumer secret': consumer_secret }
    await connect('WooCommerce', { Website: site, ...keys, 'Shop’s name on orders': account })
    await go('/shop/setting/third-party')
    await connect('GHN', { 'API token': ghn.fields.token, 'Shop ID': ghn.fields.shop_id })
    await connect('MoMo', {
      'Partner code': momo.fields.partner_code,
      'Access key': momo.fields.access_key,
      'Secret key': momo.fields.secret_key,
      'Page shown after paying': momo.fields.return_url,
    })
    const { username, password } = viettel.fields
    await connect('Viettel S-Invoice', { 'Tax code': TAX_CODE, 'User name': username, Password: password })
  })

  await test.step('the order comes in, and is booked once though GHN’s reply is lost', async () => {
    await go('/shop/order')
    await page.getByText('Trần Thị Mai').click(SOON)
    orderId = new URLSearchParams(page.url().split('?').at(-1)).get('open')
    expect(await theOrder()).toMatchObject({ custom_id: '1001', cod: 330_000 })
    await button('Book a carrier', panel).click()
    await expect(dialog).toContainText('22.000')
    ghn.fail('lostReply', { path: '/create' })
    await button('Book with GHN').click()
    await expect
      .poll(() => call('connections.activity', { only: 'problems' }))
      .toMatchObject({ rows: [{ problem: 'unknown' }] })
    await go('/shop/setting/third-party')
    await button('Sync now', card('GHN')).click()
    await go(`/shop/order?open=${orderId}`)
    await expect(panel).toContainText('The carrier’s label is stored', SOON)
    expect(ghn.depot.parcels).toMatchObject([{ cod: 330_000, to: { name: 'Trần Thị Mai' } }])
  })

  const [parcel] = ghn.depot.parcels

  await test.step('a deposit through MoMo lowers what GHN collects', async () => {
    await button('Make the link', panel).click()
    await dialog.getByLabel('Amount').fill('100000')
    await button('Make the link', dialog).click()
    const link = card('Payment link MoMo')
    await expect(link).toContainText('Awaiting payment')
    momo.books.charges[0].state = 'paid'
    await expect(link).toContainText('Paid', SOON)
    await expect.poll(() => parcel.cod, SOON).toBe(230_000)
    await expect(panel).toContainText('The carrier’s label is stored', SOON)
  })

  await test.step('the last scan prints GHN’s label while GHN is down', async () => {
    ghn.fail('down', { times: 99 })
    await page.getByRole('navigation').getByRole('link', { name: 'Packing', exact: true }).click()
    await expect(page.getByRole('region', { name: 'To pack' }).getByRole('listitem')).toHaveCount(1)
    const scan = await keyboardScanner(page)
    for (const code of [parcel.tracking, SHIRT, SHIRT]) await scan(code)
    await expect(page.getByRole('heading', { name: 'Packed', exact: true })).toBeVisible()
    const [label] = await decodePrint((await printer.waitForJobs(1))[0])
    // Our own label has the order's number too.
    expect(label.barcodes).toEqual([parcel.tracking])
    ghn.mend()
  })

  await test.step('tracking delivers the order, and the website is told', async () => {
    for (const state of ['on_the_way', 'delivered']) ghn.depot.move(parcel.tracking, state)
    await go('/shop/setting/third-party')
    await button('Sync now', card('GHN')).click()
    await expect.poll(theOrder, SOON).toMatchObject({ status: 3, prepaid: 100_000, cod: 230_000 })
    await go('/shop/setting/ecommerce')
    await button('Sync now', card('WooCommerce')).click()
    await expect.poll(() => [remote.stage, remote.tracking], SOON).toEqual(['shipped', parcel.tracking])
  })

  await test.step('its invoice is issued by Viettel, once', async () => {
    await go('/shop/invoice')
    await expect(page.getByText('Trần Thị Mai')).toBeVisible()
    await page.getByRole('checkbox', { name: 'Select all' }).last().dispatchEvent('click')
    await button('Draft and approve').click()
    await button('Close', dialog).click()
    await go(`/shop/order?open=${orderId}`)
    await expect(panel).toContainText(/C\d\dTAA 0*1/, SOON)
    expect(viettel.register.invoices.map(({ net, vat }) => net + vat)).toEqual([330_000])
  })

  await test.step('the log tells the story without a secret, and the books add up', async () => {
    await go('/shop/setting/third-party?tab=activity')
    for (const work of ['Issue an invoice', 'Track parcels', 'Follow a payment link', 'Book a parcel'])
      await expect(page.getByText(work, { exact: true }).first()).toBeVisible()
    const logged = JSON.stringify(await call('connections.activity', { limit: 1000 }))
    const secrets = [
      website.fields.consumer_secret,
      ghn.fields.token,
      momo.fields.secret_key,
      viettel.fields.password,
    ]
    expect(secrets.filter((secret) => logged.includes(secret))).toEqual([])
    expect((await runSampan(folder, 'check')).code).toBe(0)
  })
})
