import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sampan, startSampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

const PASSWORD = 'chợ nổi Cái Răng'
const [PHONE, MASKED] = ['0907315862', '090****862']

async function furnish(call) {
  const [{ id: main }] = await call('stock.listWarehouses', {})
  const { id: branch } = await call('stock.saveWarehouse', { name: 'Đà Nẵng' })
  const opening_stock = [main, branch].map((warehouse_id) => ({ warehouse_id, quantity: 10 }))
  const variations = [{ custom_id: 'AO', retail_price: 250_000, cost: 137_000, opening_stock }]
  const { variation_ids } = await call('catalog.createProduct', { name: 'Áo lụa', variations })
  const items = [{ variation_id: variation_ids[0], quantity: 1 }]
  const buyer = { bill_full_name: 'Chị Mai', bill_phone_number: PHONE, full_address: '1 Lê Lợi, Huế' }
  const toPack = await call('orders.create', { items, ...buyer })
  const sold = await call('orders.create', { items, warehouse_id: branch, bill_full_name: 'Anh Nam' })
  for (const to of [2, 3]) await call('orders.changeStatus', { order_ids: [sold.id], to })
  await call('suppliers.save', { name: 'Xưởng Bảo Lộc' })
  return { toPack: toPack.id, sold: sold.id }
}

test('a packer and an accountant each see their own part of the shop', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const button = (name) => page.getByRole('button', { name, exact: true })
  const field = (label) => page.getByLabel(label, { exact: true })
  const tab = (name) => page.getByRole('tab', { name, exact: true })
  const links = page.getByRole('navigation').getByRole('link')
  const main = page.getByRole('main')

  async function save() {
    await button('Save').click()
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  async function signInAs(name) {
    await page.getByRole('button', { name: /^Account of/ }).click()
    await page.getByRole('menuitem', { name: 'Sign out' }).click()
    await button(name).click()
    await expect(field('Password')).toBeFocused()
    await field('Password').fill(PASSWORD)
    await page.keyboard.press('Enter')
    await expect(button(`Account of ${name}`)).toBeVisible()
  }
  async function expectRefused(route, permission) {
    await go(route)
    await expect(
      main.getByRole('heading', { name: `do not have the “${permission}” permission` }),
    ).toBeVisible()
  }

  await expect(page.getByText('No orders yet')).toBeVisible()
  const orders = await furnish(call)

  await test.step('the owner hires them', async () => {
    await go('/shop/setting/employee')
    await tab('Departments').click()
    await button('Add a department').click()
    await field('Name').fill('Kho')
    await page.getByText('Mask phone numbers').click()
    await save()
    await tab('People').click()
    await button('Add a person').click()
    await field('Name').fill('Huy')
    await field('Profile').selectOption({ label: 'Packer' })
    await field('Department').selectOption({ label: 'Kho' })
    await tab('Permissions').click()
    await expect(field('Manage orders')).toBeChecked()
    await expect(field('View costs')).not.toBeChecked()
    await expect(page.getByText('Sampan has no such feature yet')).toHaveCount(0)
    await tab('Warehouses').click()
    await page.getByRole('group', { name: 'Đà Nẵng' }).getByText('Limit', { exact: true }).click()
    await expect(page.getByText('Hidden from this person')).toBeVisible()
    await save()
    await button('Add a person').click()
    await field('Name').fill('Thu')
    await field('Profile').selectOption({ label: 'Accountant' })
    await save()
    await expect(page.getByRole('row', { name: /Huy Packer Kho .*Phones masked/ })).toBeVisible()
    await call('staff.save', { name: 'Mới' })
    for (const { id } of (await call('staff.list')).toSorted((a, b) => b.is_owner - a.is_owner)) {
      await call('accounts.setPassword', { user_id: id, password: PASSWORD })
    }
  })

  await test.step('the packer has one warehouse’s orders, without phones, costs or money', async () => {
    await signInAs('Huy')
    await expect(main.getByText('Chị Mai')).toBeVisible()
    await expect(main.getByText(MASKED)).toBeVisible()
    await expect(main.getByText('Anh Nam')).toBeHidden()
    await expect(links.filter({ hasText: /^(Packing|Stocktaking)$/ })).toHaveCount(2)
    await expect(links.filter({ hasText: /Products|Customers|Cash book|Overview|Settings/ })).toHaveCount(0)
    await page.getByRole('searchbox').fill('0907315')
    await expect(main.getByText('Chị Mai')).toBeHidden()

    await go(`/shop/order/${orders.toPack}/edit`)
    await expect(field('Phone')).toHaveValue(MASKED)
    await expect(main.getByText('Áo lụa')).toBeVisible()
    await page.getByLabel('Customer', { exact: true }).fill('Chị Mai Lê')
    await page.keyboard.press('Control+Enter')
    await expect(field('Phone')).toBeHidden()

    await expectRefused('/shop/transaction', 'Manage cash flow')
    await expectRefused('/shop/statistic/finance', 'View reports')
    await expectRefused('/shop/setting/employee', 'Manage staff')
    await expect(call('orders.detail', { order_id: orders.sold })).rejects.toThrow(/xem_don_hang.*Đà Nẵng/)
    await expect(call('printing.discover')).rejects.toThrow('ql_mau_in')
    expect(JSON.stringify(await call('catalog.pick', { search: 'AO' }))).not.toContain('137000')
  })

  await test.step('the accountant has the books, costs and phones, and cannot touch an order', async () => {
    await signInAs('Thu')
    await expect(links.filter({ hasText: /^(Overview|Customers|Cash book)$/ })).toHaveCount(3)
    await expect(links.filter({ hasText: /^(Orders|Packing|Products|Settings)$/ })).toHaveCount(0)
    await expect(main.getByRole('heading', { name: 'Overview' })).toBeVisible()
    await go('/shop/statistic/finance')
    await expect(main.getByText('137.000').first()).toBeVisible()
    await go('/shop/customer')
    await expect(main.getByText(PHONE)).toBeVisible()
    await expectRefused('/shop/order', 'Manage orders')
    await expectRefused('/shop/product/management', 'Manage products')
    await expect(call('orders.changeStatus', { order_ids: [orders.toPack], to: 6 })).rejects.toThrow(
      'ql_donhang',
    )
  })

  await test.step('the command line holds them to the same', async () => {
    async function run(user, ...args) {
      const child = startSampan(folder, [...args, '--user', user], { SAMPAN_PASSWORD: PASSWORD })
      const [out, errors] = await Promise.all([
        child.stdout.toArray(),
        child.stderr.toArray(),
        once(child, 'close'),
      ])
      return Buffer.concat(child.exitCode === 0 ? out : errors).toString()
    }
    const file = join(scratch, 'orders.csv')
    const [listed, refused] = await Promise.all([
      run('Huy', 'call', 'orders.list', '--json'),
      run('Huy', 'export', 'orders', file),
    ])
    expect(JSON.parse(listed)).toMatchObject([{ bill_full_name: 'Chị Mai Lê', bill_phone_number: MASKED }])
    expect(refused).toContain('“Export orders”')
    await run('Owner', 'export', 'orders', file)
    expect(readFileSync(file, 'utf8')).toContain(PHONE)
  })

  await test.step('someone without rights is told so', async () => {
    await signInAs('Mới')
    await expect(page.getByText('You have no permissions yet')).toBeVisible()
    await expect(links).toHaveCount(0)
  })
})
