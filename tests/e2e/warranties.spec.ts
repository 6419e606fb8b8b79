import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

test('a fan is taken in for warranty, fixed and given back', async ({ openApp, folder }) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const dialog = page.getByRole('dialog')
  const panel = page.getByRole('complementary')
  const step = async (name, note) => {
    await panel.getByRole('button', { name }).click()
    await dialog.getByRole('textbox').fill(note)
    await page.keyboard.press('Enter')
    await expect(dialog).toHaveCount(0)
  }

  await expect(page.getByText('No orders yet')).toBeVisible()
  const { variation_ids } = await call('catalog.createProduct', {
    name: 'Desk fan',
    variations: [{ retail_price: 450_000, opening_stock: [{ quantity: 9 }] }],
  })
  const items = [{ variation_id: variation_ids[0], quantity: 2 }]
  await call('orders.create', { items, bill_full_name: 'Mai', status: 2 })

  await go('/shop/warranty')
  await expect(page.getByText('No warranties yet')).toBeVisible()
  await page.getByRole('button', { name: 'Take in for warranty' }).click()
  await dialog.getByText('Mai').click()
  await dialog.getByLabel('What is wrong').fill('Does not turn')
  await dialog.getByLabel('Promised for').fill('1/1/2020')
  await dialog.getByLabel('Quantity').fill('3')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog).toContainText('The customer has only 2 of these.')
  await dialog.getByLabel('Quantity').fill('1')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(panel).toContainText('Late: 01/01/2020')

  await step('Mark as fixed', 'New motor')
  await step('Customer has it', '')
  await expect(page.getByRole('tab', { name: 'Customer received' })).toContainText('1')
  const measures = ['warranty_count', 'ratio_warranty_product']
  const { totals } = await call('reports.run', { group_by: 'Variation.product_id', measures })
  expect(totals.success).toEqual({ warranty_count: 1, ratio_warranty_product: 50 })
})
