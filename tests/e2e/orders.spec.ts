import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { callSampan, sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { paste } from '../support/paste'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

async function shopWithGoods(folder) {
  await sampan(folder, 'init', '--language', 'en')
  const product = async (name, custom_id, retail_price, quantity) => {
    const variations = [{ custom_id, retail_price, opening_stock: [{ quantity }] }]
    return (await callSampan(folder, 'catalog.createProduct', { name, variations })).variation_ids[0]
  }
  return {
    dress: await product('Đầm đỏ lụa', 'DAM01', 200_000, 9),
    shirt: await product('Áo sơ mi', 'AO02', 100_000, 1),
  }
}

const typeSlowly = (page, text) => page.keyboard.type(text, { delay: 120 })

test('an order is typed by keyboard, survives a restart as a draft, and is saved once', async ({
  folder,
  openApp,
}) => {
  await shopWithGoods(folder)
  const first = await openApp()
  await expect(first.page.getByText('No orders yet')).toBeVisible()
  await first.page.keyboard.press('Control+n')
  await first.page.getByLabel('Phone', { exact: true }).fill('09x')
  await first.page.getByLabel('Customer', { exact: true }).fill('<b>Đặng</b> Thử')
  await first.page.keyboard.press('F2')
  for (const [index, words] of ['dam do', 'ao so'].entries()) {
    await typeSlowly(first.page, words)
    await expect(first.page.getByRole('option', { name: /left/ })).toHaveCount(1)
    await first.page.keyboard.press('Enter')
    await expect(first.page.getByLabel('Quantity')).toHaveCount(index + 1)
  }
  await first.page.getByLabel('Quantity').last().fill('2')
  await first.page.getByLabel('Shipping', { exact: true }).fill('25.000')
  await first.electron.close()

  const { page, go } = await openApp()
  await go('/shop/order/new')
  await expect(page.locator('.totals .is-result')).toContainText('425.000')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toHaveText('A phone number may hold only digits')
  await page.getByLabel('Phone').fill('+84 900 000 001')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText('2 of Áo sơ mi wanted, 1 sellable')
  await page.getByLabel('Quantity').last().fill('1')
  await page.keyboard.press('Control+Enter')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByText('Created order 10010000001')).toBeVisible()
  await expect(page.getByLabel('Customer', { exact: true })).toHaveValue('')
  expect(await sampan(folder, 'list', 'orders')).toMatchObject([
    {
      bill_full_name: '<b>Đặng</b> Thử',
      bill_phone_number: '0900000001',
      total_price: 300_000,
      cod: 325_000,
    },
  ])
})

test('a pasted chat order loses the last piece, waits, meets another edit, and is split and merged', async ({
  folder,
  openApp,
}) => {
  const { dress, shirt } = await shopWithGoods(folder)
  const { page, go } = await openApp()
  const call = (name, input) => callFromPage(page, name, input)
  const field = (label) => page.getByLabel(label, { exact: true })
  const panel = page.getByRole('complementary', { name: 'Order detail' })
  await expect(page.getByText('No orders yet')).toBeVisible()
  await call('orders.create', {
    bill_full_name: 'Lê Văn An',
    bill_phone_number: '0900000002',
    items: [{ variation_id: shirt, quantity: 1 }],
  })

  await go('/shop/order/new')
  await expect(field('Phone')).toBeFocused()
  await paste(page, 'Lê Văn An 0900 000 002\n12 Hàng Bài, Hoàn Kiếm, Hà Nội')
  await expect(field('Phone')).toHaveValue('0900000002')
  await expect(field('Customer')).toHaveValue('Lê Văn An')
  await expect(page.getByText('this customer has another order')).toBeVisible()
  const scan = await keyboardScanner(page)
  for (const [index, code] of ['DAM01', 'AO02'].entries()) {
    await scan(code)
    await expect(field('Quantity')).toHaveCount(index + 1)
  }
  await field('Discount').first().fill('10%')
  await page.keyboard.press('F4')
  await expect(field('Discount').last()).toBeFocused()
  await page.keyboard.insertText('120%')
  await field('Paid ahead').fill('50.000')
  await page.getByRole('button', { name: 'Add another payment method' }).click()
  await field('Paid ahead').last().fill('30.000')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText('at most 100%')
  await field('Discount').last().fill('28.000')
  await expect(page.locator('.totals .is-result')).toContainText('172.000')
  await page.keyboard.press('F7')
  await field('E-mail').fill('an@')
  await page.keyboard.press('F7')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText('name@example.com')
  await expect(field('E-mail')).toBeFocused()
  await field('E-mail').fill('')
  await page.keyboard.press('F7')
  await expect(page.locator('.totals .is-result')).toContainText('172.000')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('alert')).toContainText(/These orders hold it:.*10010000001.*Lê Văn An/)
  await page.keyboard.press('F8')
  await expect(page.getByText('Created order 10010000002')).toBeVisible()
  const [{ id }] = await call('orders.resolve', { references: ['10010000002'] })
  const saved = async () => (await call('orders.get', { order_ids: [id] }))[0]
  expect(await saved()).toMatchObject({ status: 11, discount: 48_000, prepaid: 80_000, cod: 172_000 })

  await go(`/shop/order?open=${id}`)
  await expect(panel.getByText('Possible duplicate', { exact: true })).toBeVisible()
  await page.keyboard.press('Control+e')
  await field('Quantity').first().fill('2')
  await field('Internal note').fill('Mine')
  await call('orders.update', { order_id: id, revision: 1, note: 'Theirs', shipping_fee: 20_000 })
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    /You both changed: Internal note.*Internal note: Theirs/,
  )
  await page.keyboard.press('Control+Enter')
  await page.keyboard.press('F8')
  await expect(field('Shipping')).toHaveValue('20.000')
  await page.keyboard.press('Control+Enter')
  await expect(panel.getByText('Quantity (Đầm đỏ lụa): 1 → 2')).toBeVisible()
  expect(await saved()).toMatchObject({ note: 'Mine', discount: 68_000, cod: 372_000 })

  await panel.getByRole('button', { name: 'More actions' }).click()
  await page.getByRole('menuitem', { name: 'Split the order' }).click()
  await field('To move').last().fill('1')
  await page.keyboard.press('Enter')
  await expect(panel.getByText('Split off order 10010000003')).toBeVisible()
  await panel.getByRole('button', { name: 'Merge' }).click()
  await expect(field('Shipping for the one parcel')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(panel.getByText('Took in order 10010000001')).toBeVisible()
  expect(await saved()).toMatchObject({ total_price: 600_000, discount: 68_000, cod: 472_000 })
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('Control+d')
  await expect(page.getByRole('heading', { name: 'Copy of 10010000002' })).toBeVisible()
  await expect(page.locator('.totals .is-result')).toContainText('552.000')

  const sent = await call('orders.create', { status: 2, items: [{ variation_id: dress, quantity: 2 }] })
  await go(`/shop/order/${sent.id}/edit`)
  await expect(field('Quantity')).toHaveCount(1)
  await expect(field('Quantity')).toBeDisabled()
  await page.keyboard.press('F10')
  await panel.getByRole('button', { name: 'Change status' }).click()
  await page.getByRole('menuitem', { name: 'Partly returned' }).click()
  await page.getByRole('dialog').getByLabel('Back').fill('1')
  await page.keyboard.press('Enter')
  await expect(panel.getByText('1 back')).toBeVisible()
  const [variation] = await call('catalog.variations', { variation_ids: [dress] })
  expect(variation).toMatchObject({ actual_remain_quantity: 8, remain_quantity: 6 })
})

test('a shop from a newer Sampan is explained, not opened', async ({ folder, openApp }) => {
  await sampan(folder, 'init')
  const file = await open(join(folder, 'shop.sqlite'), 'r+')
  const USER_VERSION_OFFSET = 60
  await file.write(Buffer.from([0, 0, 3, 231]), 0, 4, USER_VERSION_OFFSET)
  await file.close()
  const { page } = await openApp()
  await expect(page.locator('main')).toContainText('định dạng 999')
})
