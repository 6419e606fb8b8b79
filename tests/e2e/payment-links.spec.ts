import { sepayStandIn } from '../connectors/payments/feeds'
import { momoStandIn } from '../connectors/payments/momo'
import { vnpayStandIn } from '../connectors/payments/vnpay'
import { standInEnv } from '../connectors/stand-in'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { qrCodesIn } from '../support/printer'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

const SHIRT = '8930000000019'
const SOON = { timeout: 20_000 }

test('a shop connects payment services, and is paid on an order and at the counter', async ({
  openApp,
  folder,
}) => {
  const [momo, vnpay, sepay] = await Promise.all([momoStandIn(), vnpayStandIn(), sepayStandIn()])
  process.env.SAMPAN_STAND_INS = standInEnv([momo, vnpay, sepay])
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  delete process.env.SAMPAN_STAND_INS
  const call = (name, input = {}) => callFromPage(page, name, input)
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const card = (name) => page.getByRole('article', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const panel = page.locator('.side-panel')
  await expect(page.getByText('No orders yet')).toBeVisible()

  await go('/shop/setting/third-party?kind=payment')
  await expect(card('MoMo')).toContainText('Not yet tried with the live service')
  await expect(card('Not connected')).toContainText('Kredivo, Fundiin, Paykit')
  await expect(card('Not connected').getByRole('button')).toHaveCount(0)
  await button('Connect', card('MoMo')).click()
  await button('Save and test').click()
  await expect(dialog.getByRole('alert')).toHaveCount(4)
  await dialog.getByLabel('Partner code').fill(momo.fields.partner_code)
  await dialog.getByLabel('Access key').fill(momo.fields.access_key)
  await dialog.getByLabel('Secret key').fill('mistyped')
  await dialog.getByLabel('Page shown after paying').fill(momo.fields.return_url)
  await button('Save and test').click()
  await expect(card('MoMo')).toContainText('Keys refused')
  await button('Enter the keys').click()
  await expect(dialog.getByLabel('Access key')).toHaveValue('')
  await dialog.getByLabel('Secret key').fill(momo.fields.secret_key)
  await button('Save and test').click()
  await expect(card('MoMo')).toContainText(/Connected\s*Last sync/)
  await call('connections.save', { service: 'vnpay', name: 'VNPay', fields: vnpay.fields })
  await call('payments.saveAccount', {
    bank_bin: '970436',
    number: sepay.fields.account_number,
    holder: 'TIEM MAY',
  })
  const account_id = (await call('connections.places')).money_account.at(-1).id
  await call('connections.save', { service: 'sepay', name: 'SePay', fields: { ...sepay.fields, account_id } })

  const variations = [{ retail_price: 185_000, barcode: SHIRT, opening_stock: [{ quantity: 10 }] }]
  const [variation_id] = (await call('catalog.createProduct', { name: 'Shirt', variations })).variation_ids
  const { id } = await call('orders.create', {
    items: [{ variation_id, quantity: 2 }],
    bill_full_name: 'Mai',
  })
  await go(`/shop/order?open=${id}`)
  await button('Make the link', panel).click()
  await dialog.getByLabel('Through').selectOption({ label: 'VNPay' })
  await button('Make the link', dialog).click()
  const link = card('Payment link VNPay')
  await expect(link.locator('.link-code > svg > path')).toHaveAttribute('d', /M/)
  await expect(dialog).toHaveCount(0)
  // A toast would be in the picture, over the code.
  await expect(page.locator('.bp6-toast')).toHaveCount(0)
  const [url] = await qrCodesIn(await link.locator('.link-code > svg').screenshot())
  expect(vnpay.pay(url).amount).toBe(370_000)
  await button('Check now', link).click()
  await expect(link).toContainText('Paid')
  vnpay.fail('lostReply')
  await button('Refund', link).click()
  await dialog.getByLabel('Amount').fill('70000')
  await button('Refund', dialog).click()
  await expect(link).toContainText('Refund unsure')
  await button('It went through').click()
  await expect(link).toContainText('Refunded')
  expect((await call('orders.get', { order_ids: [id] }))[0]).toMatchObject({ prepaid: 300_000, cod: 70_000 })

  await page.getByRole('link', { name: 'Counter' }).click()
  const scan = await keyboardScanner(page)
  async function tender(method) {
    await expect(page.getByLabel('Scan a product')).toBeFocused()
    await scan(SHIRT)
    await button(/Pay/).click()
    await button(method, dialog).click()
  }
  await tender('MoMo')
  await expect(dialog).toContainText('Show the MoMo code')
  await page.keyboard.press('F1')
  await expect(dialog).toContainText('The sale finishes by itself once the buyer has paid')
  momo.books.charges[0].state = 'paid'
  await expect(dialog).toHaveCount(0, SOON)

  await tender('Bank transfer')
  await expect(dialog).toContainText('once the transfer reaches the bank')
  const [number] = /\d{11}\b/.exec((await dialog.locator('.transfer-code').innerText()).split('TIEM MAY')[1])
  sepay.receive(185_000, `CK ${number}`, {
    day: new Date().toLocaleDateString('sv', { timeZone: 'Asia/Saigon' }),
  })
  await expect(dialog).toHaveCount(0, SOON)

  await go('/shop/payment-links')
  await page.getByText('VNPay').click()
  await expect(panel).toContainText('Open the order')
  await go('/shop/setting/third-party?tab=activity')
  await expect(page.getByText('Match a counter sale')).toBeVisible()
  await page.getByText('Keys refused').click()
  await expect(panel).toContainText('POST payment.momo.vn/v2/gateway/api/query')

  const balances = await call('money.balances')
  expect(balances.reduce((total, { balance }) => total + balance, 0)).toBe(300_000 + 2 * 185_000)
  expect([momo, vnpay, sepay].flatMap(({ errors }) => errors)).toEqual([])
})
