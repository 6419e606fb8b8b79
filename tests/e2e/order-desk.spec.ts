import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { paste } from '../support/paste'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

const DRESS = '8930000000019'
const SHIRT = '8930000000026'
const CHAT = `Shop ơi chốt cho mình 2 đầm đỏ nha
Tên: Trần Thị Mai
sđt 0912.345.678
đc: 25 Lê Thánh Tôn, phường Bến Nghé, quận 1, tphcm`

async function openDesk(folder, openApp) {
  await sampan(folder, 'init', '--language', 'en')
  const app = await openApp()
  await expect(app.page.getByText('No orders yet')).toBeVisible()
  const call = (name, input = {}) => callFromPage(app.page, name, input)
  for (const [name, custom_id, barcode, retail_price] of [
    ['Đầm đỏ lụa', 'DRESS', DRESS, 300_000],
    ['Áo sơ mi', 'SHIRT', SHIRT, 180_000],
  ]) {
    const variations = [{ custom_id, barcode, retail_price, opening_stock: [{ quantity: 10 }] }]
    await call('catalog.createProduct', { name, variations })
  }
  /** Each product as [on the shelf, sellable], and the money that the shop holds. */
  async function books() {
    const stock = (await call('catalog.listVariations')).map((variation) => [
      variation.custom_id.toLowerCase(),
      [variation.actual_remain_quantity, variation.remain_quantity],
    ])
    const money = (await call('money.balances')).map(({ type, balance }) => [type, balance])
    return { cash: 0, bank: 0, unassigned: 0, ...Object.fromEntries([...stock, ...money]) }
  }
  const expectBooks = (expected) => expect.poll(books).toEqual({ unassigned: 0, ...expected })
  return { ...app, call, expectBooks, scan: await keyboardScanner(app.page) }
}

test('a chat order, a counter sale and an exchange each leave stock and money right', async ({
  folder,
  openApp,
}) => {
  const { page, go, call, expectBooks, scan } = await openDesk(folder, openApp)
  const { keyboard } = page
  const field = (label) => page.getByLabel(label, { exact: true })
  const panel = page.getByRole('complementary')
  const dialog = page.getByRole('dialog')

  await test.step('the chat order is taken by keyboard', async () => {
    await keyboard.press('Control+n')
    await expect(field('Phone')).toBeFocused()
    await paste(page, CHAT)
    await expect(field('Customer')).toHaveValue('Trần Thị Mai')
    await expect(page.getByPlaceholder('Find or scan a product')).toBeFocused()
    await keyboard.type('dam do', { delay: 120 })
    await expect(page.getByRole('option', { name: /10 left/ })).toHaveCount(1)
    await keyboard.press('Enter')
    await expect(field('Quantity')).toHaveCount(1)
    await keyboard.press('F3')
    await expect(field('Quantity')).toBeFocused()
    await keyboard.insertText('2')
    await keyboard.press('F4')
    await expect(field('Discount').last()).toBeFocused()
    // Discount, shipping, surcharge, and the deposit by bank transfer.
    for (const amount of ['10%', '30.000', '0', '100.000']) {
      await keyboard.insertText(amount)
      await keyboard.press('Tab')
    }
    // 600.000 − 60.000 + 30.000 − 100.000
    await expect(page.locator('.totals .is-result')).toContainText('470.000')
    await keyboard.press('Control+Enter')
    await expect(page.getByText('Created order 10010000001')).toBeVisible()
    await expectBooks({ dress: [10, 8], shirt: [10, 10], cash: 0, bank: 100_000 })
  })

  const [{ id }] = await call('orders.resolve', { references: ['10010000001'] })
  expect((await call('orders.get', { order_ids: [id] }))[0]).toMatchObject({
    bill_phone_number: '0912345678',
    full_address: expect.stringMatching(/^25 Lê Thánh Tôn/),
    shipping_address: { province_id: '79', new_full_address: expect.stringContaining('Phường Sài Gòn') },
    cod: 470_000,
  })

  await test.step('a cashier sells two shirts for cash', async () => {
    await go('/shop/sale-channel')
    await expect(page.getByLabel('Scan a product')).toBeFocused()
    await scan(SHIRT)
    await scan(SHIRT)
    await expect(page.getByRole('status', { name: 'To pay' }).last()).toContainText('360.000')
    await keyboard.press('F9')
    await expect(field('Amount received')).toBeFocused()
    await keyboard.insertText('500.000')
    await expect(page.getByRole('status', { name: 'Change' }).last()).toContainText('140.000')
    await keyboard.press('Enter')
    await expectBooks({ dress: [10, 8], shirt: [8, 8], cash: 360_000, bank: 100_000 })
  })

  await test.step('one delivered dress is exchanged for a cheaper shirt', async () => {
    for (const to of [2, 3]) await call('orders.changeStatus', { order_ids: [id], to })
    await expectBooks({ dress: [8, 8], shirt: [8, 8], cash: 360_000, bank: 100_000 })
    await go(`/shop/order?open=${id}`)
    await panel.getByRole('button', { name: 'Return or exchange' }).click()
    await dialog.getByLabel('Returning').fill('1')
    await scan(SHIRT)
    // The dress cost 270.000 after its share of the discount.
    await expect(dialog.locator('.is-result')).toHaveText(/Refund due90\.000/)
    await dialog.getByRole('button', { name: 'Save' }).click()
    await expect(panel).toContainText('Still expected from the buyer: 1')
    await expect(panel).toContainText('COD 0')
    await expectBooks({ dress: [8, 8], shirt: [8, 7], cash: 360_000, bank: 100_000 })
  })

  await test.step('refunding and restocking are separate acts', async () => {
    await panel.getByRole('button', { name: 'Refund' }).click()
    await expect(dialog.getByLabel('Amount')).toHaveValue('90.000')
    await dialog.getByRole('button', { name: 'Save' }).click()
    await expect(dialog).toBeHidden()
    await expectBooks({ dress: [8, 8], shirt: [8, 7], cash: 270_000, bank: 100_000 })
    await panel.getByRole('button', { name: 'Receive goods' }).click()
    await dialog.getByRole('button', { name: 'Save' }).click()
    await expectBooks({ dress: [9, 9], shirt: [8, 7], cash: 270_000, bank: 100_000 })
  })

  expect(await sampan(folder, 'check')).toEqual({ ok: true, problems: [] })
})
