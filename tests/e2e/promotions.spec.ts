import { readJob, startPrinter } from '../support/printer'
import { expect, test } from './app'
import { MAI, openPromotedShop } from './promoted-shop'

test('each kind of promotion is typed in, refused with its reason, copied, paused and removed', async ({
  folder,
  openApp,
}) => {
  const { page, go, call, dialog, panel, pick, fill, save } = await openPromotedShop(folder, openApp)
  await call('customers.saveLevel', { name: 'VIP' })
  await call('catalog.saveCategory', { name: 'Đồ hè' })
  await go('/shop/promotion')
  await expect(page.getByText('No promotions yet')).toBeVisible()
  async function begin(kind, Name) {
    await page.keyboard.press('Control+N')
    await dialog.getByLabel('Kind').selectOption(kind)
    await fill({ Name })
  }

  await begin('Percent off goods', 'Xả hè')
  await fill({ 'Percent off': '15', From: '02/06/2099', Until: '01/06/2099' })
  await expect(dialog.getByRole('alert')).toHaveText('It ends before it starts')
  await fill({ From: '01/05/2099' })
  await dialog.getByLabel('Categories').selectOption('Đồ hè')
  await dialog.getByText('Only for some sources').click()
  for (const name of ['Counter', 'VIP']) await dialog.locator('label', { hasText: name }).click()
  await save()
  await expect(panel).toContainText(/Upcoming.*Đồ hè.*Counter.*VIP/)

  await begin('Fixed prices', 'Đồng giá 25k')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog.getByRole('alert')).toHaveText('Add at least one product')
  await pick(dialog, 'Tất ngắn')
  await fill({ Price: '25k' })
  await save()

  await begin('Upsell item', 'Mua kèm mũ')
  await pick(dialog, 'Mũ vải')
  await fill({ Price: '50k', 'Most per order': '0' })
  await expect(dialog.getByRole('alert')).toHaveText('It must be more than 0')
  await fill({ 'Most per order': '2' })
  await save()

  await begin('Gift', 'Mua 2 tặng tất')
  await pick(dialog, 'Tất ngắn')
  await dialog.locator('label', { hasText: 'Give them again' }).click()
  await expect(dialog.getByRole('alert')).toContainText('To repeat a gift')
  await fill({ 'From this many pieces': '2' })
  await save()

  await begin('Coupon', 'Phiếu 20k')
  await fill({ Codes: 'a!', 'Amount off': '20k', 'Uses of each code': '1' })
  await expect(dialog.getByRole('alert')).toContainText('a! cannot be a code')
  await fill({ Codes: '', 'Starting with': 'he', 'How many': '150' })
  await dialog.getByRole('button', { name: 'Make random codes' }).click()
  await save()
  await expect(panel).toContainText('And 50 more')
  await panel.getByRole('button', { name: 'Add codes' }).click()
  await fill({ Codes: 'RIENG' })
  await save()
  await panel.getByPlaceholder('Find a code').fill('rieng')
  await panel.getByRole('button', { name: 'Remove RIENG' }).click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click()
  await expect(panel).toContainText('Codes (150)')

  await panel.getByRole('button', { name: 'Edit' }).click()
  await fill({ 'Amount off': '25k' })
  await save()
  await panel.getByRole('button', { name: 'Copy' }).click()
  await fill({ Name: 'Phiếu 20k', Codes: 'MOI' })
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog.getByRole('alert')).toHaveText('This name is already in use')
  await fill({ Name: 'Phiếu mới' })
  await save()
  await expect(panel).toContainText(/Phiếu mới.*25\.000/)
  await panel.getByRole('button', { name: 'Pause' }).click()
  await expect(panel).toContainText('Paused')
  await panel.getByRole('button', { name: 'Remove', exact: true }).click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click()
  await expect(page.getByRole('tab', { name: /All/ })).toContainText('5')
})

test('an edited order keeps its promotions, and takes a newer one only when asked', async ({
  folder,
  openApp,
}) => {
  const { page, go, call, panel, item } = await openPromotedShop(folder, openApp)
  const percent = await call('promotions.create', {
    kind: 'promotion_product',
    name: 'Giảm 10%',
    promotion_percent: 10,
  })
  await call('promotions.create', {
    kind: 'gift',
    name: 'Tặng tất',
    min_quantity: 2,
    gifts: [item('TATNGAN', { quantity: 1 })],
  })
  const { id } = await call('orders.create', {
    items: [{ variation_id: item('AOTHUN').variation_id, quantity: 1 }],
    bill_phone_number: MAI,
    promotions: {},
  })
  await call('points.configure', { spend_per_point: 10_000, point_value: 500 })
  await call('points.adjust', {
    customer_id: (await call('orders.list'))[0].customer_id,
    points: 10,
    note: 'Quà',
  })
  await call('promotions.remove', percent)
  await call('promotions.create', { kind: 'order_discount', name: 'Bớt 5k', discount: 5000 })

  await go(`/shop/order?open=${id}`)
  await expect(panel).toContainText('Giảm 10%')
  await page.keyboard.press('Control+E')
  const total = page.locator('.order-editor .totals .is-result')
  await expect(page.getByRole('checkbox', { name: 'Bớt 5k' })).not.toBeChecked()
  await expect(total).toContainText('180.000')
  await page.getByLabel('Quantity').fill('2')
  await expect(total).toContainText('360.000')
  await page.locator('label', { hasText: 'Bớt 5k' }).click()
  await expect(total).toContainText('355.000')
  await page.getByRole('button', { name: 'Use 10' }).click()
  await expect(total).toContainText('350.000')
  await page.keyboard.press('Control+Enter')
  await expect(panel).toContainText(/Tất ngắn.*Gift: Tặng tất/)
  await expect(panel.locator('.is-result')).toContainText('350.000')
})

test('the counter holds a limited coupon, gives it back, and prints the promotions', async ({
  folder,
  openApp,
}) => {
  const { page, go, call, dialog, panel, scan, item, fill, save } = await openPromotedShop(folder, openApp)
  const printer = await startPrinter()
  await call('printing.savePrinter', { ...printer.settings('receipt'), dot_width: 576 })
  const coupon = await call('promotions.create', {
    kind: 'coupon',
    name: 'Một lần',
    discount: 20_000,
    max_uses: 1,
    codes: ['MOTLAN'],
  })
  const percent = await call('promotions.create', {
    kind: 'promotion_product',
    name: 'Giảm 10%',
    promotion_percent: 10,
  })
  await call('promotions.create', {
    kind: 'gift',
    name: 'Tặng tất',
    gifts: [item('TATNGAN', { quantity: 1 })],
  })
  await call('promotions.create', {
    kind: 'order_discount',
    name: 'Đơn lớn',
    discount: 50_000,
    min_total: 1_000_000,
  })
  const held = async () => (await call('promotions.detail', coupon)).holds.length
  const due = page.getByRole('status', { name: 'To pay' })
  await page.getByRole('link', { name: 'Counter' }).click()
  await expect(page.getByLabel('Scan a product')).toBeFocused()

  await scan('AOTHUN')
  await page.keyboard.press('F5')
  await expect(dialog).toContainText(/Đơn lớn: It needs 820\.000/)
  await fill({ 'Coupon code': 'SAI' })
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toHaveText('No coupon has the code SAI')
  await fill({ 'Coupon code': 'motlan' })
  await save()
  await expect(due).toContainText('160.000')
  expect(await held()).toBe(1)
  await page.getByRole('button', { name: /Esc/ }).click()
  await page.keyboard.press('Enter')
  await expect.poll(held).toBe(0)
  await expect(page.getByLabel('Scan a product')).toBeFocused()

  await scan('MOTLAN')
  await scan('AOTHUN')
  await expect(due).toContainText('160.000')
  await call('promotions.setActive', { ...percent, is_active: false })
  await page.keyboard.press('F9')
  await expect(page.getByRole('alert')).toContainText('The promotions have changed')
  await expect(due).toContainText('180.000')
  await page.keyboard.press('F9')
  await dialog.locator('[type=submit]').click()
  await expect(panel).toContainText('180.000')
  await expect.poll(held).toBe(0)
  const [job] = await printer.waitForJobs(1)
  expect((await readJob(job)).barcodes).toHaveLength(1)
  await go(`/shop/promotion?open=${coupon.id}`)
  await expect(panel).toContainText(/Ended.*Latest orders.*MOTLAN.20\.000/)
  expect((await call('promotions.detail', coupon)).promotion).toMatchObject({ use_count: 1, state: 'ended' })
})

test('a service is sold as a package, and its sessions are deducted from the order and the profile', async ({
  folder,
  openApp,
}) => {
  const { page, go, call, dialog, panel, pick, fill, save } = await openPromotedShop(folder, openApp)
  const service = { name: 'Gội đầu dưỡng sinh', kind: 'service', variations: [{ retail_price: 150_000 }] }
  const [variation_id] = (await call('catalog.createProduct', service)).variation_ids
  await go('/shop/service-package')
  await expect(page.getByText('Service packages are off')).toBeVisible()
  await call('crm.configure', { is_use_service_package: true })
  await page.getByRole('button', { name: 'Choose packages' }).click()
  await pick(dialog, 'Gội đầu')
  await fill({ 'Days valid (0: no end)': '90' })
  await save('Done')

  const { id } = await call('orders.create', {
    items: [{ variation_id, quantity: 2 }],
    bill_full_name: 'Mai',
    bill_phone_number: MAI,
  })
  await go(`/shop/order?open=${id}`)
  const card = panel.getByRole('article', { name: 'Gội đầu dưỡng sinh' })
  await expect(card).toContainText(/2 of 2 left.*Valid until.*once the order is confirmed/)
  await panel.getByRole('button', { name: 'Confirm', exact: true }).click()
  await card.getByRole('button', { name: 'Deduct a session' }).click()
  await fill({ Note: 'Buổi đầu' })
  await save('Deduct a session')
  await expect(card).toContainText('1 of 2 left')

  const [{ customer_id }] = await call('orders.list')
  await go(`/shop/customer?open=${customer_id}`)
  await card.getByRole('button', { name: 'Deduct a session' }).click()
  await save('Deduct a session')
  await expect(card).toContainText('0 of 2 left')
  await expect(card.getByRole('button', { name: 'Deduct a session' })).toBeHidden()

  await go('/shop/service-package')
  await page.getByRole('tab', { name: /Used up/ }).click()
  await page.getByText('Gội đầu dưỡng sinh').click()
  await card.getByRole('button', { name: 'Undo' }).first().click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Undo' }).click()
  await expect(card).toContainText(/1 of 2 left.*Undone/)
})
