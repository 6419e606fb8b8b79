import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, openJoinDialog, openMainComputer, pasteInvitation, STATIONS, test } from './stations'

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

test('a station joins past mistakes, is trusted, revoked, let in again and copied', async ({
  scratch,
  openWindow,
}) => {
  const [main, station] = await Promise.all([openMainComputer(scratch, openWindow), openWindow('station')])
  const { id: image_id } = await main.call('catalog.addImage', { media_type: 'image/png', base64: PNG })
  const variations = [{ retail_price: 180_000, cost: 77_000, opening_stock: [{ quantity: 10 }] }]
  const { variation_ids } = await main.call('catalog.createProduct', { name: 'Shirt', image_id, variations })
  const items = [{ variation_id: variation_ids[0], quantity: 1 }]
  const invite = async () =>
    (await main.call('sharing.invite', { name: 'Counter', holds_confidential: false })).invite
  const alert = (window, text) => window.page.getByRole('alert').filter({ hasText: text })
  const row = main.page.getByRole('row', { name: /Counter/ })

  await test.step('each failure to join says what to do, and the invitation still works', async () => {
    await main.call('sharing.start')
    const invitation = await invite()
    await main.call('sharing.stop')
    await openJoinDialog(station)
    await pasteInvitation(station, invitation.slice(0, 60))
    await expect(alert(station, 'not a whole invitation')).toBeVisible()
    await pasteInvitation(station, invitation)
    await expect(alert(station, 'does not answer')).toBeVisible()
    await main.go(STATIONS)
    await expect(main.page.getByText('No other computer has joined yet')).toBeVisible()
    await main.page.getByText('Share this shop', { exact: true }).click()
    await expect(main.bar).toContainText('Sharing the shop')
    await station.button('Join').click()
    await expect(station.bar).toContainText('Connected')
    await expect(row).toContainText(/002.*Connected.*Everyone.*Not held/)
  })

  await test.step('costs are hidden, not zero, until the station is trusted', async () => {
    await station.go('/shop/statistic/purchase')
    await expect(station.page.getByText('This station holds no costs')).toBeVisible()
    await expect(station.page.getByRole('link', { name: 'Cash book' })).toHaveCount(0)
    await station.go('/shop/variation')
    const page = station.page.getByRole('main')
    await expect(page.getByText('180.000')).toBeVisible()
    await expect
      .poll(() =>
        page
          .locator('img')
          .first()
          .evaluate((image) => image.naturalWidth),
      )
      .toBe(1)
    await expect(page.getByText('Cost', { exact: true })).toHaveCount(0)
    await row.getByRole('button', { name: 'Edit' }).click()
    await main.page.getByText('It holds costs, the cash book and debts').click()
    await main.button('Save').click()
    await expect(page.getByText('77.000').first()).toBeVisible()
  })

  await test.step('a revoked station says so, and keeps its work for a new invitation', async () => {
    await row.getByRole('button', { name: 'Revoke' }).click()
    await main.page.getByRole('alertdialog').getByRole('button', { name: 'Revoke' }).click()
    await expect(alert(station, 'no longer let into the shop')).toBeVisible()
    await station.call('orders.create', { items, bill_full_name: 'Hoa' })
    await expect(station.bar).toContainText(/Revoked.*1 change waits to be sent/)
    await station.button('Paste a new invitation').click()
    await pasteInvitation(station, await invite())
    await expect(station.bar).toContainText(/Connected.*Everything is sent/)
    await main.go('/shop/order')
    await expect(main.page.getByRole('main').getByText('Hoa')).toBeVisible()
    await expect(main.page.getByRole('main').getByText('10020000001')).toBeVisible()
  })

  await test.step('a copy of the station’s folder says that it is one', async () => {
    await station.electron.close()
    cpSync(station.folder, join(scratch, 'copy'), {
      recursive: true,
      filter: (path) => !path.endsWith('window'),
    })
    const copy = await openWindow('copy')
    await expect(alert(copy, 'copied or restored')).toBeVisible()
    await main.go('/shop/attention')
    await expect(main.page.getByText('About a station').first()).toBeVisible()
  })
})
