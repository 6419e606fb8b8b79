import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { callSampan, sampan } from '../support/cli'
import { expect, test } from './app'

test('an owner finds and changes settings, hears of news, and reads the log', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { variation_ids } = await callSampan(folder, 'catalog.createProduct', {
    name: 'Linen shirt',
    variations: [{ retail_price: 250_000, cost: 100_000, opening_stock: [{ quantity: 7 }] }],
  })
  const { page, electron, go, answerSaveDialog } = await openApp()
  const link = (name) => page.getByRole('link', { name, exact: true })
  const main = page.locator('main')

  await test.step('search leads to a setting', async () => {
    await link('Settings').click()
    await page.getByLabel('Dates look like').selectOption('YYYY-MM-DD')
    await page.getByLabel('Times look like').selectOption('h:mm A')
    await page.getByRole('button', { name: 'Save' }).click()
    await expect(page.locator('.bp6-toast')).toContainText('Saved')
    await expect(page.getByRole('button', { name: 'Save' })).toBeDisabled()
    await page.getByLabel('Find a setting').fill('units of')
    await page.keyboard.press('Enter')
    await main.getByLabel('Units of measure').fill('carton')
    await page.keyboard.press('Enter')
    await go('/shop/product/management/new')
    await expect(page.locator('datalist option')).toHaveAttribute('value', 'carton')
  })

  await test.step('the order list loses its source filter', async () => {
    await link('Orders').click()
    await expect(page.locator('.filter-chips')).toContainText('Source')
    await go('/shop/setting/ecommerce-config')
    await page.getByText('Show the filter by source').click()
    await link('Orders').click()
    await expect(page.locator('.filter-chips')).not.toContainText('Source')
  })

  await test.step('a module leaves the menu and closes its pages', async () => {
    await go('/shop/setting/modules')
    await main.getByText('Counter', { exact: true }).click()
    await expect(link('Counter')).toBeHidden()
    await go('/shop/sale-channel')
    await expect(main).toContainText('“Counter” is turned off')
  })

  await test.step('an order from outside rings the bell, and the system while the window is behind', async () => {
    await electron.evaluate(({ BrowserWindow, Notification }) => {
      globalThis.shown = []
      Notification.isSupported = () => true
      Notification.prototype.show = function () {
        globalThis.shown.push(this.title)
      }
      for (const window of BrowserWindow.getAllWindows()) window.isFocused = () => false
    })
    const items = [{ variation_id: variation_ids[0], quantity: 2 }]
    await callSampan(folder, 'orders.create', { items, bill_full_name: 'Mai' })
    await page.getByRole('button', { name: 'Notifications, 2 unread' }).click()
    await expect
      .poll(() => electron.evaluate(() => globalThis.shown.sort()))
      .toEqual(['1 new order', '1 variation is low'])
    await link('10010000001 · Mai').click()
    await expect(page.getByRole('complementary')).toContainText('Linen shirt')
    await expect(page.getByRole('button', { name: 'Notifications, 0 unread' })).toBeVisible()
  })

  await test.step('the log tells before and after, by record, and exports', async () => {
    await go('/shop/system-logs')
    await expect(main).toContainText(/\d{4}-\d\d-\d\d \d+:\d\d [AP]M/)
    await main.getByText('Edit the shop').click()
    await expect(page.getByRole('row', { name: /Date format/ }).getByRole('cell')).toHaveText([
      'Date format',
      'DD/MM/YYYY',
      'YYYY-MM-DD',
    ])
    await page.keyboard.press('Escape')
    await page.getByPlaceholder('Order number, product').pressSequentially('linen')
    await page.getByRole('listbox').getByText('Product · Linen shirt').click()
    await expect(main).toContainText('Entries: 1')
    const file = join(scratch, 'log.xlsx')
    await answerSaveDialog(file)
    await page.getByRole('button', { name: 'Export' }).click()
    await expect(page.getByRole('button', { name: 'Show in folder' })).toBeVisible()
    const [sheet] = Object.values(XLSX.read(readFileSync(file), { cellNF: true }).Sheets)
    expect(sheet.A4.z).toBe('yyyy-mm-dd h:mm AM/PM')
    expect(XLSX.utils.sheet_to_csv(sheet).replace(/\s/g, ' ')).toMatch(/Create a product.*Price: 250\.000 ₫/)
  })
})
