import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { PNG } from 'pngjs'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

const sale = (custom_id, status, bill_full_name, bill_phone_number) => ({
  custom_id,
  status,
  bill_full_name,
  bill_phone_number,
  full_address: '1 Lê Lợi, Huế',
  lines: [{ sku: 'AO', quantity: 1, price: 100_000 }],
})

test('a customer is edited, merged and blocked, and an audience is saved and exported', async ({
  openApp,
  folder,
  scratch,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go, answerSaveDialog } = await openApp()
  const call = (name, input) => callFromPage(page, name, input)
  const dialog = page.getByRole('dialog')
  const panel = page.getByRole('complementary', { name: 'Customer’s profile' })
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click()
  const field = (label) => dialog.getByLabel(label, { exact: true })
  await go('/shop/customer')
  await expect(page.getByText('No customers yet')).toBeVisible()
  await call('imports.recordOrders', {
    documents: [
      sale('D1', 3, 'Nguyễn Lan', '0981000001'),
      sale('D2', 3, 'Nguyễn Lan', '0981000001'),
      sale('D3', 4, 'nguyen lan', '0900000002'),
      sale('D4', 4, 'Trần Mai', '0900000003'),
    ],
  })
  await page.getByRole('searchbox').fill('1000001')
  await expect(page.getByText('1 customer', { exact: true })).toBeVisible()
  await page.getByRole('region', { name: 'Customers' }).getByText('Nguyễn Lan').last().click()
  await expect(panel).toContainText('Viettel')

  await test.step('errors stand beside fields, and another person’s edit is not overwritten', async () => {
    await press('Edit', panel)
    await press('Add a phone', dialog)
    await field('Other phone').fill('0900000003')
    await press('Save', dialog)
    await expect(dialog.getByRole('alert')).toContainText('This belongs to Trần Mai')
    await field('Other phone').fill('0900000004')
    const buffer = PNG.sync.write(new PNG({ width: 40, height: 20 }))
    await dialog.locator('input[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer })
    await expect(dialog.locator('.avatar img')).toBeVisible()

    const { id } = await call('customers.summary', { phone: '0981000001' })
    const { name, phones, addresses, revision } = await call('customers.profile', { id })
    await call('customers.update', { id, revision, name, phones, addresses, email: 'lan@example.com' })
    await press('Save', dialog)
    await expect(dialog.getByRole('alert')).toContainText('Not saved')
    await press('Bring in their changes', dialog)
    await press('Save', dialog)
    await expect(panel).toContainText('0900000004')
    await expect(panel).toContainText('lan@example.com')
    await expect(panel.locator('.avatar img')).toHaveJSProperty('naturalWidth', 192)
  })

  await test.step('the suggested duplicate is merged', async () => {
    await panel.getByLabel('Write a note about this customer').fill('Call first')
    await press('Add', panel)
    await expect(panel.locator('.customer-note')).toContainText('Call firstOwner')
    await expect(panel).toContainText('Same name and address')
    await press('Merge', panel)
    await press('Merge', dialog)
    await expect(panel).toContainText('67%')
    await expect(panel.locator('tbody').getByRole('row')).toHaveCount(3)
    await press('Close', panel)
  })

  await test.step('a phone that never ordered joins the block list', async () => {
    await page.getByRole('searchbox').fill('')
    await press('Block a phone')
    await field('Phone').fill('0900000009')
    await field('Reason for blocking').fill('Known refuser')
    await press('Save', dialog)
    await page.getByText('Block list').click()
    await expect(page.getByText('Known refuser').last()).toBeVisible()
    await expect(page.getByRole('img', { name: 'No Name' }).last()).toBeVisible()
  })

  await go('/shop/audience')
  await press('New audience')
  await page.getByLabel('Audience name').fill('Reliable')
  await page.getByLabel('Figure').selectOption('success_rate')
  await page.getByLabel('Comparison').selectOption('between')
  await page.getByLabel('From', { exact: true }).fill('60')
  await expect(page.getByText('3 customers')).toBeVisible()
  await page.getByLabel('To', { exact: true }).fill('250')
  await expect(page.getByText('1 customer', { exact: true })).toBeVisible()
  await press('Save')
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('100')
  await expect(page.getByRole('navigation', { name: 'Saved audiences' })).toHaveText('Reliable1')

  const file = join(scratch, 'members.csv')
  await answerSaveDialog(file)
  await page.getByRole('button', { name: /^Export/ }).click()
  await expect(page.getByText('members.csv')).toBeVisible()
  expect(parse(readFileSync(file), { columns: true, bom: true })).toMatchObject([
    { 'Success rate': '67', Orders: '3', Bought: '200000' },
  ])
})
