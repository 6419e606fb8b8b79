import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { callSampan, sampan } from '../support/cli'
import { expect, test } from './app'

test('the overview follows the orders, explains its figures, and exports them', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { variation_ids } = await callSampan(folder, 'catalog.createProduct', {
    name: 'Linen shirt with long sleeves',
    variations: [{ retail_price: 250_000, cost: 100_000, opening_stock: [{ quantity: 10 }] }],
  })
  const { page, go, answerSaveDialog } = await openApp()
  await page.locator('main').waitFor()
  await go('/shop/overview')
  await expect(page.getByText('No data for these days')).toBeVisible({ timeout: 20_000 })
  await expect(page.getByRole('button', { name: 'Export to Excel' })).toBeDisabled()

  const items = [{ variation_id: variation_ids[0], quantity: 5 }]
  await callSampan(folder, 'orders.create', { items, status: 1, source: -1, order_discount: 20_000 })
  await expect(page.getByRole('region', { name: 'Revenue', exact: true })).toContainText('1.230.000')
  await expect(page.getByRole('region', { name: 'Profit', exact: true })).toContainText('730.000')
  await expect(page.getByRole('img', { name: 'Revenue over time' }).locator('.chart-mark')).toHaveCount(30)
  await expect(page.getByRole('img', { name: 'Revenue by source' })).toHaveText('Facebook1,23M')

  await page.getByRole('button', { name: 'How “Profit” is computed' }).hover()
  await expect(page.getByText('Revenue less the cost of the goods')).toBeVisible()
  await page.getByRole('radio', { name: 'Pieces' }).click()
  const byProduct = page.getByRole('img', { name: 'Pieces by product' })
  await expect(byProduct).toHaveText('Linen shirt with …5')
  await byProduct.locator('.chart-mark').hover()
  await expect(page.locator('.chart-tooltip')).toContainText('Linen shirt with long sleeves')

  const file = join(scratch, 'report.xlsx')
  await answerSaveDialog(file)
  await page.getByRole('button', { name: 'Export to Excel' }).click()
  await expect(page.getByText('Saved report.xlsx')).toBeVisible({ timeout: 20_000 })
  const { Sheets, SheetNames } = XLSX.read(readFileSync(file))
  expect(SheetNames).toEqual(['Day', 'Source', 'Product'])
  expect(XLSX.utils.sheet_to_json(Sheets.Source, { range: 3 })).toMatchObject([
    { Source: 'Facebook', 'Revenue\n(Net)': 1_230_000, 'Close rate': 1 },
    { Source: 'Total', 'Profit\n(Net)': 730_000 },
  ])
})
