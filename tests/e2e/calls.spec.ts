import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { silence } from '../rewards/sound'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

const MAI = { bill_full_name: 'Mai', bill_phone_number: '0912345678' }

async function openShop(openApp, folder) {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  await expect(page.getByText('No orders yet')).toBeVisible()
  const { variation_ids } = await call('catalog.createProduct', {
    name: 'Linen shirt',
    variations: [{ retail_price: 450_000, opening_stock: [{ quantity: 90 }] }],
  })
  const dialog = page.getByRole('dialog')
  return {
    ...{ page, go, call, dialog, panel: page.getByRole('complementary') },
    items: (quantity) => [{ variation_id: variation_ids[0], quantity }],
    press: (name, within = page) => within.getByRole('button', { name, exact: true }).click(),
    async save() {
      await dialog.getByRole('button', { name: 'Save' }).click()
      await expect(dialog).toHaveCount(0)
    },
  }
}

test('a lead is rung and orders, and its failed delivery is called, heard and inspected', async ({
  openApp,
  folder,
  scratch,
}) => {
  const { page, go, call, dialog, panel, items, press, save } = await openShop(openApp, folder)
  await call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
  await go('/shop/setting/calls')
  await press('Add a line')
  await dialog.getByLabel('Name').fill('Sales')
  await dialog.getByLabel('Number').fill('028 7300 1234')
  for (const name of ['Owner', 'Lan']) await dialog.getByText(name).click()
  for (const field of await dialog.getByLabel('Extension').all()) await field.fill('101')
  await expect(dialog).toContainText('Someone else has this extension')
  await dialog.getByLabel('Extension').last().fill('102')
  await save()
  await page.getByRole('group', { name: 'Call inspectors' }).getByText('Lan').click()

  await go('/shop/call-reminder')
  await expect(page.getByText('Nobody to call yet')).toBeVisible()
  await press('Add a lead')
  await dialog.getByLabel('Phone').fill(MAI.bill_phone_number)
  await dialog.getByLabel('Name').fill('Mai')
  await dialog.getByLabel('About').fill('Asked about linen shirts')
  await dialog.getByLabel('Call at').fill('25:00')
  await press('Save', dialog)
  await expect(dialog).toContainText('Type a time such as 14:30')
  await dialog.getByLabel('Call at').fill('')
  await save()
  await page.getByText('Asked about linen shirts').click()
  await expect(panel).toContainText('Unprocessed')
  await page.keyboard.press('F2')
  await dialog.getByLabel('Result').selectOption('Call later')
  await dialog.getByLabel('Note').fill('At work')
  await dialog.getByLabel('Call again at').fill('19h')
  await save()
  await expect(panel).toContainText('19:00')
  await page.getByRole('tab', { name: /^Processing/ }).click()
  await press('Place an order')
  await expect(page.locator('[name="bill_phone_number"]')).toHaveValue(MAI.bill_phone_number)

  await call('orders.create', { ...MAI, items: items(1), tracking: 'VN1', status: 2 })
  await call('shipments.recordState', { tracking: 'VN1', state: 'undeliverable', note: 'Nobody at home' })
  await go('/shop/failed-delivery')
  await expect(page.getByText('Nobody at home')).toBeVisible()
  await press('Note the call')
  await save()
  await expect(page.getByRole('tab', { name: 'Called' })).toContainText('1')

  const file = join(scratch, 'call.wav')
  writeFileSync(file, silence())
  await go('/shop/log-call-histories')
  await press('Log a call')
  await dialog.getByLabel('Phone').fill(MAI.bill_phone_number)
  await dialog.getByLabel('Duration').fill('2:05')
  await dialog.getByLabel('Note').fill('Wants it on Friday')
  await dialog.getByLabel('Recording').setInputFiles(file)
  await save()
  await expect(page.getByRole('status').first()).toContainText('3 calls')
  await page.getByText('Wants it on Friday').click()
  await press('Play the recording')
  await expect
    .poll(() => panel.locator('audio').evaluate((audio) => [audio.duration, audio.played.length]))
    .toEqual([1, 1])
  await panel.getByLabel('Inspector').selectOption('Lan')
  await press('Give a verdict')
  await save()
  await go('/shop/call-inspection')
  await expect(page.getByRole('heading', { name: 'Call inspection' })).toBeVisible()
  await page.getByText('Mai', { exact: true }).click()
  await expect(panel).toContainText('Passed')
  await expect(panel).toContainText('Success')
  await panel.getByRole('button', { name: 'Add an evaluation' }).scrollIntoViewIfNeeded()

  await press('Add an evaluation')
  await dialog.getByLabel('Product').selectOption('Linen shirt')
  await dialog.getByLabel('Stars').selectOption('2')
  await dialog.getByLabel('Comment').fill('It came late')
  await save()
  await panel.getByText('It came late').click()
  await panel.getByLabel('Reply').fill('We are sorry')
  await press('Save the reply')
  await expect(page.getByRole('tab', { name: 'Not answered' })).toContainText('0')
})

test('rules for points, levels and commission are refused as they are typed, and a product is removed', async ({
  openApp,
  folder,
}) => {
  const { page, go, call, dialog, panel, items, press, save } = await openShop(openApp, folder)
  await go('/shop/setting/reward-points')
  await page.getByLabel('Spend for one point').fill('10000')
  await page.getByLabel('One point pays').fill('10000')
  await expect(page.getByRole('alert')).toContainText('must pay less')
  await page.getByLabel('One point pays').fill('1000')
  await press('Save')
  for (const [name, amount] of [
    ['Silver', '2000000'],
    ['Gold', '1000000'],
  ]) {
    await press('Add a level')
    await dialog.getByLabel('Name').fill(name)
    await dialog.getByText('Customers reach it by a rule').click()
    await dialog.getByLabel('Least amount bought').fill(amount)
    if (name === 'Silver') await save()
  }
  await expect(dialog).toContainText('nobody would be on “Silver”')
  await dialog.getByLabel('Least amount bought').fill('9000000')
  await save()

  await go('/shop/setting/commission')
  await press('Add a formula')
  await dialog.getByLabel('Name').fill('Shirts')
  await dialog.getByLabel('Who earns it').selectOption('creator')
  await dialog.getByLabel('Worked out as').selectOption('level')
  await dialog.getByLabel('Levels are judged on').selectOption('month')
  await dialog.getByLabel('Commission', { exact: true }).fill('101')
  await press('Add a level')
  await expect(dialog.getByRole('alert')).toHaveCount(2)
  await dialog.getByLabel('Commission', { exact: true }).first().fill('1')
  await dialog.getByLabel('Commission', { exact: true }).last().fill('3')
  await dialog.locator('summary', { hasText: 'Products' }).click()
  await dialog.getByLabel('Find or scan a product').fill('linen')
  await page.getByRole('option', { name: /Linen shirt/ }).click()
  await dialog.getByLabel('From', { exact: true }).last().fill('3000000')
  await save()
  for (const quantity of [2, 6])
    await call('orders.create', { ...MAI, items: items(quantity), status: 3, received_at_shop: true })
  await press('Commission statement')
  await expect(page.getByRole('table', { name: 'Sales by period' })).toContainText(/3.600.000.*108.000/)
  await go('/shop/customer')
  await page.getByText('Mai', { exact: true }).click()
  await expect(panel).toContainText(/Reached by its rule. Gold takes another 5.400.000/)

  await go('/shop/product/management')
  await page.getByText('Linen shirt').click()
  await press('Remove', panel)
  await expect(page.getByRole('alertdialog')).toContainText('The 82 on hand stay')
  await press('Remove', page.getByRole('alertdialog'))
  await expect(page.getByText('0 products')).toBeVisible()
  await press('Bring back')
  await expect(page.getByText('1 product', { exact: true })).toBeVisible()
})
