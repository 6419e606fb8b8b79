import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

/** April: Facebook 400,000 and Shopee 1,200,000. May: Facebook 800,000, Shopee 800,000 and 50,000 from nowhere. */
const ORDERS = `Outside id,Created,Source,Customer,SKU,Quantity,Unit price,Order discount
A1,2026-04-10 10:00,Facebook,Lan,SHIRT,2,200000,
A2,2026-04-12 10:00,Shopee,Hoa,SHIRT,6,200000,
M1,2026-05-10 10:00,Facebook,Lan,SHIRT,3,200000,50000
M2,2026-05-11 10:00,Facebook,Minh,SHIRT,1,200000,
M2,2026-05-11 10:00,Facebook,Minh,BELT,1,50000,
M3,2026-05-12 10:00,Shopee,Hoa,SHIRT,4,200000,
M4,2026-05-12 11:00,,Nam,BELT,1,50000,
`

test('a report is built, compared, saved, drilled into and exported', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  writeFileSync(join(scratch, 'orders.csv'), ORDERS)
  await sampan(folder, 'import', 'orders', join(scratch, 'orders.csv'), '--status', '3')
  const { page, go, answerSaveDialog } = await openApp()
  await page.locator('main').waitFor()
  page.setDefaultTimeout(20_000)
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const table = page.locator('.figure-card .figure-table table')
  const column = (place) => table.locator(`tbody td:nth-child(${place})`)
  const chart = page.locator('.figure-card .plot')
  const drawer = page.getByRole('complementary', { name: 'The orders behind this figure' })

  // Minh sends the shirt back: 200,000 of May's Facebook revenue.
  const minh = (await callFromPage(page, 'orders.list', {})).find(({ custom_id }) => custom_id === 'M2')
  const [{ items }] = await callFromPage(page, 'orders.get', { order_ids: [minh.id] })
  await callFromPage(page, 'returns.create', {
    order_id: minh.id,
    items: [{ item_id: items[0].id, quantity: 1 }],
  })

  await test.step('May by day has a column for each of its days', async () => {
    await go('/shop/statistic/analytic')
    await button('Last 30 days').click()
    await page.getByLabel('From', { exact: true }).fill('01/05/2026')
    await page.getByLabel('To', { exact: true }).fill('31/05/2026')
    await button('Apply').click()
    await expect(column(2)).toHaveText(['1.450.000', '550.000', '50.000', '850.000'], { timeout: 20_000 })
    await expect(chart.locator('.plot-group')).toHaveCount(31)
    await chart.locator('.plot-bar').last().hover()
    await expect(page.locator('.plot-tooltip')).toContainText(/12\/05\/2026Revenue850\.000/)
  })

  await test.step('a second grouping becomes the series, and a piece of a bar opens its orders', async () => {
    await button('Then by').click()
    await page.getByRole('menuitem', { name: 'Source', exact: true }).click()
    await expect(page.locator('.legend button')).toHaveText(['Shopee', 'Facebook', 'No source'])
    await chart.locator('.plot-bar[data-series="-3"]').click()
    await expect(drawer.getByRole('heading')).toHaveText('12/05/2026 · Shopee')
    await expect(drawer.locator('tbody tr')).toHaveText([/HoaM3.*800\.000/])
    await answerSaveDialog(join(scratch, 'orders.xlsx'))
    await button('Export to Excel', drawer).click()
    await expect(page.getByText('Saved orders.xlsx')).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(drawer).toBeHidden()
    await button('Swap the two groupings').click()
    await button('Remove the second grouping').click()
    await expect(column(1)).toHaveText(['Total', 'Shopee', 'Facebook', 'No source'])
  })

  await test.step('a pie labels its slices from 5 percent', async () => {
    await button('Pie').click()
    await expect(chart.locator('.plot-slice')).toHaveCount(3)
    await expect(chart.locator('.plot-share')).toHaveText(['55%', '41%'])
    await button('Bar').click()
    await page.getByRole('radio', { name: 'Table' }).click()
    await expect(chart).toBeHidden()
    await expect(page.locator('.figures')).toHaveAttribute('aria-busy', 'false')
    await page.getByRole('radio', { name: 'Both' }).click()
    await expect(chart.locator('.plot-value')).toHaveText(['800k', '600k', '50k'])
  })

  await test.step('columns are added, dragged and sorted', async () => {
    for (const name of ['Profit', 'Pieces', 'Revenue per order', 'Return rate'])
      await button(`Hide ${name}`).click()
    await button('Add measures').click()
    await button('New formula').click()
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Name', { exact: true }).fill('Per return')
    await dialog.getByLabel('Formula', { exact: true }).fill('success.revenue / returned.order_count')
    await button('Save', dialog).click()
    await expect(column(4)).toHaveText(['1.650.000', '-', '800.000', '-'])
    await button('Source', table).click()
    await expect(column(1)).toHaveText(['Total', 'Facebook', 'No source', 'Shopee'])

    const [from, to] = [
      await button('Per return', table).boundingBox(),
      await button('Orders', table).boundingBox(),
    ]
    await page.mouse.move(from.x + 5, from.y + 5)
    await page.mouse.down()
    await page.mouse.move(to.x - 20, to.y + 5, { steps: 8 })
    await page.mouse.up()
    await expect(table.getByRole('columnheader')).toHaveText(['Source', 'Revenue', 'Per return', 'Orders'])
  })

  await test.step('the three sides', async () => {
    await page.getByLabel('What counts').selectOption('all')
    await expect(table.getByRole('row', { name: /^Facebook/ })).toContainText('800.000200.000600.000')
    await page.getByLabel('What counts').selectOption('net')
  })

  await test.step('May is compared with April', async () => {
    await button('Compare').click()
    await page.getByRole('menuitem', { name: 'The period before' }).click()
    await expect(button('Against 01/04/2026 – 30/04/2026')).toBeVisible()
    await expect(column(2)).toHaveText([
      '1.450.0001.600.000 9,38%',
      '600.000400.000 50%',
      '50.0000 0%',
      '800.0001.200.000 33,33%',
    ])
    await expect(column(2).getByRole('img', { name: 'Up 50%' })).toBeVisible()
    await expect(column(2).getByRole('img', { name: 'Down 33,33%' })).toBeVisible()
  })

  await test.step('a figure of either period opens its orders, and those the order', async () => {
    await button('400.000', column(2)).click()
    await expect(drawer.locator('tbody tr')).toHaveText([/LanA1.*400\.000/])
    await page.keyboard.press('Escape')
    await button('600.000', column(2)).click()
    await expect(drawer.locator('tbody tr')).toHaveCount(2)
    await expect(drawer.getByRole('row', { name: /Minh/ }).getByRole('cell').last()).toHaveText('50.000')
    await drawer.getByRole('row', { name: /Lan/ }).click()
    const order = page.locator('.side-panel').filter({ hasText: 'SHIRT' })
    await expect(order).toContainText('550.000')
    await page.keyboard.press('Escape')
    await expect(order).toBeHidden()
    await button('Close', drawer).click()
  })

  await test.step('a filter narrows it, and all of it survives a visit elsewhere', async () => {
    await button('More filters').click()
    await page.getByRole('menuitem', { name: 'Product', exact: true }).click()
    await page.getByRole('region', { name: 'Product', exact: true }).getByText('SHIRT').click()
    await go('/shop/order')
    await page.getByRole('heading', { name: 'Orders', exact: true }).waitFor()
    await go('/shop/statistic/analytic')
    await expect(button('Product: SHIRT')).toBeVisible()
    await expect(column(2).first()).toContainText('1.350.000')
  })

  await test.step('it is saved, opened again and exported with the same numbers', async () => {
    await button('Save the report').click()
    await page.getByRole('dialog').getByLabel('Name').fill('Shirts by source')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shirts by source')
    await go('/shop/statistic/analytic')
    await button('Start over').click()
    await go('/shop/statistic/manage-reports')
    await page.getByText('Shirts by source', { exact: true }).click()
    await expect(column(2)).toHaveText([/^1\.350\.000/, /^550\.000/, /^800\.000/])

    const file = join(scratch, 'report.xlsx')
    await answerSaveDialog(file)
    await button('Export').click()
    await page.getByRole('menuitem', { name: 'Excel workbook' }).click()
    await expect(page.getByText('Saved report.xlsx')).toBeVisible({ timeout: 20_000 })
    const [sheet] = Object.values(XLSX.read(readFileSync(file)).Sheets)
    const rows = XLSX.utils.sheet_to_json(sheet, { header: 1 }).map((row) => row.slice(0, 4))
    expect(rows).toEqual(
      expect.arrayContaining([
        ['Facebook', 550_000, 400_000, 0.375],
        ['Shopee', 800_000, 1_200_000, expect.closeTo(-0.3333, 6)],
        ['Total', 1_350_000, 1_600_000, expect.closeTo(-0.1563, 6)],
      ]),
    )
  })
})
