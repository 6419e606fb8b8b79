import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

test('an owner makes a token and a webhook, and resends what failed', async ({ openApp, folder }) => {
  const received = []
  let status = 200
  const receiver = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: Buffer.concat(await request.toArray()).toString() })
    response.writeHead(status).end()
  }).unref()
  await once(receiver.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${receiver.address().port}`

  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const dialog = page.getByRole('dialog')
  const panel = page.locator('.side-panel')
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  async function shownSecret() {
    const secret = await dialog.locator('code').innerText()
    await button('I have saved it').click()
    return secret
  }

  await expect(page.getByText('No orders yet')).toBeVisible()
  await go('/shop/setting/third-party?tab=tokens')
  await expect(page.getByText('No program can call this shop yet')).toBeVisible()
  await button('Create token').click()
  await dialog.getByLabel('Name').fill('Website')
  await button('Create token', dialog).click()
  await expect(dialog).toContainText('Choose at least one')
  await dialog.getByText('Read orders').click()
  await dialog.getByText('Create and change orders').click()
  await button('Create token', dialog).click()
  const token = await shownSecret()
  await expect(page.getByRole('row', { name: /Website/ })).toContainText(`…${token.slice(-4)}`)
  await button('Revoke').click()
  await button('Revoke', page.getByRole('alertdialog')).click()
  await expect(page.getByRole('row', { name: /Website/ })).toContainText('Revoked')

  await page.getByRole('tab', { name: 'Webhooks' }).click()
  await button('Add webhook').click()
  await dialog.getByLabel('Name').fill('Books')
  await dialog.getByLabel('Address').fill(`${origin}/sampan`)
  await dialog.getByText('An order is created').click()
  await button('Save').click()
  await expect(dialog).toContainText(`An admin must first allow the host ${origin}`)
  await dialog.getByText('Allow Sampan to call').click()
  await button('Save').click()
  const secret = await shownSecret()

  await button('Send a test').click()
  await expect(panel).toContainText('Delivered')
  const [{ headers, body }] = received
  const signature = createHmac('sha256', Buffer.from(secret.slice('whsec_'.length), 'base64'))
    .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64')
  expect(headers['webhook-signature']).toBe(`v1,${signature}`)
  await page.keyboard.press('Escape')

  status = 500
  const { variation_ids } = await call('catalog.createProduct', {
    name: 'Desk fan',
    variations: [{ retail_price: 450_000, opening_stock: [{ quantity: 9 }] }],
  })
  await call('orders.create', { items: [{ variation_id: variation_ids[0], quantity: 1 }] })
  await expect(page.getByText('The host answered 500')).toBeVisible()
  await page.getByRole('tab', { name: 'Webhooks' }).click()
  await page.getByText('1 not delivered').click()
  await page.getByText('The host answered 500').click()
  status = 200
  await button('Send again').click()
  await expect(panel).toContainText('Delivered')
  await button('Close', panel).click()

  await page.getByRole('tab', { name: 'Allowed hosts' }).click()
  await button('Remove').click()
  await button('Remove', page.getByRole('alertdialog')).click()
  await page.getByRole('tab', { name: 'Webhooks' }).click()
  await expect(page.getByText('Host not allowed')).toBeVisible()

  for (const file of readdirSync(folder).filter((name) => name.startsWith('shop.sqlite'))) {
    const stored = readFileSync(join(folder, file))
    expect([stored.includes(token), stored.includes(secret)], file).toEqual([false, false])
  }
})
