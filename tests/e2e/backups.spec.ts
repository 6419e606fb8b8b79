import { closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { callSampan, sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

const BACKUPS = '/shop/setting/backups'

async function shopWithOneOrder(folder) {
  await sampan(folder, 'init', '--name', 'Tiệm Mây', '--language', 'en')
  const variations = [{ custom_id: 'AO', retail_price: 100_000, opening_stock: [{ quantity: 500 }] }]
  const { variation_ids } = await callSampan(folder, 'catalog.createProduct', { name: 'Áo', variations })
  const items = [{ variation_id: variation_ids[0], quantity: 1 }]
  await callSampan(folder, 'orders.create', { items, bill_full_name: 'Before the backup' })
  return items
}

test('an owner backs up to a drive, sees it fail when unplugged, and restores, from the command line too', async ({
  folder,
  scratch,
  openApp,
}) => {
  const items = await shopWithOneOrder(folder)
  const drive = join(scratch, 'usb')
  mkdirSync(drive)
  const { page, go, answerOpenDialog, answerSaveDialog } = await openApp()
  await go(BACKUPS)
  await expect(page.getByText('There is no backup yet.')).toBeVisible()
  await answerOpenDialog(drive)
  await page.getByRole('button', { name: 'Choose…' }).click()
  await expect(page.getByText('Nothing has changed since.')).toBeVisible()
  await page.getByLabel('How often').selectOption('Every 4 hours')
  await expect(page.getByLabel('How often')).toHaveValue('4')

  for (const [button, name] of [
    ['Export as .zip', 'all.zip'],
    ['Save a support bundle', 'support.zip'],
  ]) {
    await answerSaveDialog(join(scratch, name))
    await page.getByRole('button', { name: button }).click()
    await expect(page.getByText(name)).toBeVisible()
    expect(statSync(join(scratch, name)).size).toBeGreaterThan(300)
  }

  await callFromPage(page, 'orders.create', { items })
  await page.getByRole('button', { name: 'Restore', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText('Orders: 1.')
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click()
  await expect(page.getByText('What it replaced is kept in')).toBeVisible()
  expect(await callFromPage(page, 'orders.list', {})).toHaveLength(1)
  expect((await callFromPage(page, 'orders.create', { items })).display_id).toMatch(/^1(?!001)\d{3}0000003$/)

  const reloaded = page.waitForEvent('load')
  const { set_aside } = await sampan(folder, 'restore', join(drive, readdirSync(drive)[0]))
  await reloaded
  await expect(page.getByText(set_aside)).toBeVisible()
  expect(await callFromPage(page, 'orders.list', {})).toHaveLength(1)

  rmSync(drive, { recursive: true })
  await page.getByRole('button', { name: 'Back up now' }).click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('is not there')
  await go('/shop/order')
  await expect(page.getByText('Backups are failing.')).toBeVisible()
})

test('a new computer restores from the first-run screen', async ({ scratch, openApp }) => {
  const [old, file] = [join(scratch, 'old'), join(scratch, 'copy.sampan')]
  await shopWithOneOrder(old)
  await sampan(old, 'backup', file)
  const { page, answerOpenDialog } = await openApp()
  await answerOpenDialog(file)
  await page.getByRole('button', { name: 'Khôi phục bản sao lưu' }).click()
  await expect(page.getByRole('dialog')).toContainText('Tiệm Mây')
  await page.getByRole('dialog').getByRole('button', { name: 'Khôi phục' }).click()
  await expect(page.getByText('Before the backup')).toBeVisible()
})

test('a damaged shop opens on the recovery screen, which restores it', async ({ folder, openApp }) => {
  await shopWithOneOrder(folder)
  mkdirSync(join(folder, 'backups'))
  await sampan(folder, 'backup', join(folder, 'backups', 'copy.sampan'))
  const file = openSync(join(folder, 'shop.sqlite'), 'r+')
  writeSync(file, Buffer.alloc(40_960, 0x5a), 0, 40_960, 4096)
  closeSync(file)
  const { page } = await openApp()
  await expect(page.getByRole('heading', { name: 'Tệp dữ liệu của cửa hàng bị hỏng' })).toBeVisible()
  await page.getByRole('button', { name: 'Thử lại' }).click()
  await page.getByRole('button', { name: 'Khôi phục', exact: true }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Khôi phục' }).click()
  await expect(page.getByText('Before the backup')).toBeVisible()
  expect(readdirSync(join(folder, 'set-aside'))).toHaveLength(1)
})

test('the database process crashes, and neither what is typed nor a command in flight is lost or doubled', async ({
  folder,
  openApp,
}) => {
  const items = await shopWithOneOrder(folder)
  const { page, go, electron } = await openApp()
  await go('/shop/order/new')
  const typed = page.getByRole('main').getByRole('textbox').first()
  await typed.fill('0912345678')
  const killHost = () =>
    electron.evaluate(({ app }) => {
      process.kill(app.getAppMetrics().find(({ name }) => name === 'Sampan shop').pid, 'SIGKILL')
    })

  const numbers = []
  for (let crash = 0; crash < 4; crash++) {
    // The host is killed with some of these committed and answered, and others not begun.
    const placing = Array.from({ length: 25 }, () => callFromPage(page, 'orders.create', { items }))
    await Promise.race(placing)
    await killHost()
    numbers.push(...(await Promise.all(placing)).map(({ display_id }) => display_id))
  }
  expect(numbers.toSorted()).toEqual(Array.from({ length: 100 }, (_, place) => String(10010000002 + place)))
  expect(await callFromPage(page, 'orders.list', { limit: 500 })).toHaveLength(101)
  await expect(typed).toHaveValue('0912345678')
  expect(await sampan(folder, 'check')).toEqual({ ok: true, problems: [] })
})
