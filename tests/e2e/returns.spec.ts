import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

test('a dress is exchanged for a cheaper shirt, and a refused parcel is received by a scan', async ({
  folder,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  await go('/shop/reverse-order')
  await expect(page.getByText('Nothing has come back yet')).toBeVisible()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const product = async (name, custom_id, retail_price) => {
    const variations = [{ custom_id, retail_price, opening_stock: [{ quantity: 5 }] }]
    return (await call('catalog.createProduct', { name, variations })).variation_ids[0]
  }
  const dress = await product('Đầm đỏ lụa', 'DAM01', 300_000)
  await product('Áo sơ mi', 'AO0002', 200_000)
  const ship = async (tracking, quantity) => {
    const items = [{ variation_id: dress, quantity }]
    return (await call('orders.create', { items, tracking, status: 2, bill_full_name: 'Khách thử' })).id
  }
  await call('orders.changeStatus', { order_ids: [await ship('GHN0001', 1)], to: 3 })
  await ship('GHN0002', 2)
  const onShelf = async () =>
    (await call('catalog.listVariations')).find(({ id }) => id === dress).actual_remain_quantity
  const scan = await keyboardScanner(page)
  const panel = page.getByRole('complementary')
  const dialog = page.getByRole('dialog')
  const save = async () => {
    await dialog.getByRole('button', { name: 'Save' }).click()
    await expect(dialog).toBeHidden()
  }

  await page.getByRole('button', { name: 'Return or exchange' }).click()
  await dialog.getByRole('textbox').fill('ghn0001')
  await expect(dialog.getByRole('menuitem')).toHaveCount(1)
  await dialog.getByRole('menuitem', { name: /Delivered/ }).click()
  await panel.getByRole('button', { name: 'Return or exchange' }).click()
  await dialog.getByLabel('Reason').selectOption('Does not fit')
  await scan('AO0002')
  await expect(dialog.locator('.is-result')).toHaveText(/Refund due100\.000/)
  await save()
  await expect(panel).toContainText('Still expected from the buyer: 1')
  await expect(panel).toContainText('COD 0')
  await panel.getByRole('button', { name: 'Refund' }).click()
  await dialog.getByLabel('Amount').fill('100.001')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('Only 100.000')
  await dialog.getByLabel('Amount').fill('100.000')
  await save()
  expect(await call('money.balances')).toContainEqual(
    expect.objectContaining({ type: 'cash', balance: -100_000 }),
  )
  expect(await onShelf()).toBe(2)
  await panel.getByRole('button', { name: 'Receive goods' }).click()
  await save()
  await expect(panel).toContainText('Exchange, returned')
  expect(await onShelf()).toBe(3)

  await scan('NOSUCH99')
  await expect(page.getByRole('alert')).toContainText('NOSUCH99')
  await scan('GHN0002')
  await panel.getByRole('button', { name: 'Receive the parcel' }).click()
  await dialog.getByLabel('Of which damaged').fill('1')
  await dialog.getByLabel('Fee borne by the buyer').fill('30.000')
  await save()
  await expect(panel).toContainText('Returned with a fee')
  await expect(page.getByRole('tab', { name: /Refused parcels/ })).toContainText('1')
  expect(await onShelf()).toBe(4)
})
