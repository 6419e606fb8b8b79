import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sampan } from '../support/cli'
import { expect, test } from './app'

function write(folder, name, rows) {
  writeFileSync(join(folder, name), rows.join('\n'))
  return join(folder, name)
}

async function choose({ page, answerOpenDialog }, file) {
  await answerOpenDialog(file)
  await page.getByRole('button', { name: /^Choose (other )?files$/ }).click()
}

const count = (page, verdict) => page.locator('.import-counts > div', { hasText: verdict }).locator('dd')

test('maps a column, settles a doubt, skips a bad row and imports', async ({ openApp, folder, scratch }) => {
  await sampan(folder, 'init', '--language', 'en')
  const app = await openApp()
  const { page } = app
  const run = page.getByRole('button', { name: 'Import', exact: true })

  await app.go('/shop/import?kind=products')
  await choose(app, write(scratch, 'empty.csv', []))
  await expect(page.getByRole('alert')).toHaveText('empty.csv: The file is empty.')
  await choose(
    app,
    write(scratch, 'products.csv', ['SKU,Tên hàng,Giá bán,Tồn kho', 'GAO,Gạo ST25,40.000,20']),
  )
  await run.click()
  await expect(page.getByText('Import finished')).toBeVisible()

  await page.getByRole('radio', { name: 'Orders' }).click()
  await choose(
    app,
    write(scratch, 'orders.csv', [
      'Phiếu;Ngày;Khách hàng;Mã hàng;SL;Bán ra',
      'A1;14/03/2026 09:30;Chị Lan;GAO;1,500;40.000',
      'A2;14/03/2026 10:00;Anh Tú;GAO;hai;40.000',
    ]),
  )
  await expect(page.getByRole('alert')).toContainText('No column is known to be “Outside id”')
  await page.getByLabel('Phiếu', { exact: true }).selectOption('custom_id')
  await expect(page.getByRole('alert')).toContainText('No column is known to be the unit price')
  await page.getByText('The file has no prices').click()
  await expect(page.getByRole('alert')).toContainText('unclear whether “1,500”')
  await page.getByLabel('Bán ra', { exact: true }).selectOption('price')
  await expect(page.getByRole('alert')).toContainText('unclear whether “1,500”')
  await page.getByLabel('How SL is written').selectOption('comma')
  await expect(page.getByRole('row', { name: /Row 3/ })).toContainText('“hai” is not a number')
  await expect(page.locator('.import-documents tfoot')).toContainText('60.000')
  await expect(run).toBeDisabled()
  await page.getByLabel('Status where the file has none').selectOption('1')
  await page.getByText('Skip what has a bad row').click()
  await run.click()
  await expect(page.getByText('Import finished')).toBeVisible()
  await expect(count(page, 'New')).toHaveText('1')
  await page.getByRole('button', { name: 'See the orders' }).click()
  await expect(page.getByText('Chị Lan')).toBeVisible()

  expect(await sampan(folder, 'list', 'orders')).toMatchObject([
    { custom_id: 'A1', status: 1, total_price: 60_000 },
  ])
  expect(await sampan(folder, 'list', 'variations')).toMatchObject([{ remain_quantity: 18.5 }])
})

test('a cancelled import is finished by importing again', async ({ openApp, folder, scratch }) => {
  await sampan(folder, 'init', '--language', 'en')
  const app = await openApp()
  const { page } = app
  const run = page.getByRole('button', { name: 'Import', exact: true })
  const rows = Array.from({ length: 4000 }, (_, index) => `D${index},A,1,5000`)
  await app.go('/shop/import')
  await choose(app, write(scratch, 'orders.csv', ['Order id,SKU,Quantity,Price', ...rows]))
  await expect(page.getByText('1 product or variation is not in the shop')).toBeVisible({ timeout: 60_000 })
  await run.click()
  await page.getByRole('status').filter({ hasText: 'Saving' }).getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByText('The import stopped.')).toBeVisible()
  await expect(count(page, 'Unchanged')).not.toHaveText('0')
  await run.click()
  await expect(page.getByText('Import finished')).toBeVisible({ timeout: 60_000 })
  expect(await sampan(folder, 'list', 'orders')).toHaveLength(4000)
})
