import { callSampan, sampan } from '../support/cli'
import { expect, test } from './app'

test('variations are generated, gain a size later, and are repriced together', async ({
  openApp,
  folder,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  const button = (name) => page.getByRole('button', { name, exact: true })
  const values = page.getByLabel('Values')

  await go('/shop/product/management/new')
  await page.getByLabel('Product name').fill('Áo thun')
  await page.getByLabel('Product code').fill('AT')
  await page.getByLabel('Price', { exact: true }).fill('149000')
  for (const [name, typed] of [
    ['Màu', 'Đỏ; Xanh than'],
    ['Size', 'M'],
  ]) {
    await button('Add an attribute').click()
    await page.getByLabel('Attribute name').last().fill(name)
    await values.last().fill(typed)
    await values.last().press('Enter')
  }
  await page.getByLabel('Join SKUs with').selectOption('underscore')
  await button('Generate 2 variations').click()
  await page.getByLabel('Opening stock', { exact: true }).first().fill('7')
  await button('Add a unit').first().click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Larger unit').fill('Hộp')
  await dialog.getByLabel('Holds').fill('12')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog).toHaveCount(0)
  await button('Save').click()

  await page.getByText('AT', { exact: true }).click()
  await button('Edit product').click()
  await values.last().fill('L')
  await values.last().press('Enter')
  await button('Generate 2 variations').click()
  await button('Save').click()

  await page.getByLabel('Select all').last().click({ force: true })
  await button('Edit together').click()
  await page.getByLabel('Percent', { exact: true }).fill('10')
  await page.getByLabel('Round to').selectOption('1000')
  await expect(dialog.getByRole('row', { name: /Đỏ \/ L 149.000 164.000/ })).toBeVisible()
  await button('Apply').click()
  await expect(dialog).toHaveCount(0)
  const variations = await callSampan(folder, 'catalog.listVariations', {})
  expect(variations.map((one) => [one.custom_id, one.retail_price, one.remain_quantity]).sort()).toEqual([
    ['AT_DO_L', 164_000, 0],
    ['AT_DO_M', 164_000, 7],
    ['AT_XANHTHAN_L', 164_000, 0],
    ['AT_XANHTHAN_M', 164_000, 0],
  ])
})
