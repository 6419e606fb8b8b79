import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

async function save(page) {
  await page.getByRole('dialog').last().getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

test('a shop adds its own carrier, follows a parcel until it is lost, and removes the carrier', async ({
  folder,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  await expect(page.getByText('No orders yet')).toBeVisible()
  await go('/shop/setting/carriers')
  await button('Suggest GHTK').click()
  await expect(button('Suggest GHTK')).toHaveAttribute('aria-pressed', 'true')
  await page.getByRole('listitem', { name: 'Snappy' }).locator('label').click()
  await expect(page.getByLabel('Show Snappy')).not.toBeChecked()
  await button('Add a carrier').click()
  await page.getByLabel('Name', { exact: true }).fill('Night coach')
  await save(page)
  const ownRow = page.getByRole('listitem', { name: 'Night coach' })
  await button('Set up', ownRow).click()
  await button('Add an account').click()
  await page.getByLabel('Name', { exact: true }).fill('North depot')
  await save(page)
  await expect(page.getByRole('row', { name: /North depot/ })).toContainText('Default')

  const { variation_ids } = await callFromPage(page, 'catalog.createProduct', {
    name: 'Shirt',
    variations: [{ custom_id: 'AO', retail_price: 150_000, opening_stock: [{ quantity: 5 }] }],
  })
  const items = [{ variation_id: variation_ids[0], quantity: 2 }]
  const { id } = await callFromPage(page, 'orders.create', { items, status: 1 })
  const status = async () => (await callFromPage(page, 'orders.get', { order_ids: [id] }))[0].status
  await go(`/shop/order?open=${id}`)
  await button('Add a shipment').click()
  const choice = page.getByRole('dialog').getByLabel('Carrier')
  await expect(choice.getByRole('option').nth(1)).toHaveText('GHTK')
  await expect(choice).not.toContainText('Snappy')
  await choice.selectOption('Night coach')
  await page.getByRole('dialog').getByLabel('Tracking code').fill('NC001')
  await save(page)
  const shipment = page.getByRole('article', { name: 'NC001' })
  await button('Update', shipment).click()
  await page.getByRole('dialog').getByLabel('State').selectOption('Delivery failed')
  await page.getByRole('dialog').getByLabel('Note').fill('Nobody home')
  await save(page)
  await expect(shipment).toContainText('Delivery failed · Nobody home')
  expect(await status()).toBe(2)
  await button('Note a call').click()
  await save(page)
  await expect(page.locator('.shipments')).toContainText('Wants it delivered again')
  await button('Lost or damaged').click()
  await save(page)
  await expect(page.locator('.shipments')).toContainText('Lost by the carrier · Claimed: 300.000')
  expect(await status()).toBe(5)

  await go('/shop/setting/carriers')
  await button('Set up', ownRow).click()
  await button('Remove', page.locator('.side-panel > footer')).click()
  await button('Remove', page.getByRole('alertdialog')).click()
  await expect(ownRow).toHaveCount(0)
  await go(`/shop/order?open=${id}`)
  await expect(shipment.locator('.tone-bad', { hasText: 'Deleted' })).toBeVisible()
})
