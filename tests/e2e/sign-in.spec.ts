import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callSampan, sampan } from '../support/cli'
import { startIdentityProvider, visit, walkToReturn } from '../support/identity-provider'
import { callFromPage } from '../support/page-call'
import { startPrinter } from '../support/printer'
import { keyboardScanner, serialScanner } from '../support/scanner'
import { expect, test } from './app'

const PASSWORD = 'chợ nổi Cái Răng'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, label) => page.getByLabel(label, { exact: true })
const userMenu = (page, name) => button(page, `Account of ${name}`)
const way = (page, name) => page.getByRole('row', { name: new RegExp(`^${name}`) })
const cover = (page) => page.getByRole('dialog', { name: 'Locked' })

async function typeSecret(page, label, secret) {
  await expect(field(page, label)).toBeFocused()
  await field(page, label).fill(secret)
  await page.keyboard.press('Enter')
}

function passMinutes(electron, minutes) {
  return electron.evaluate((_electron, ms) => {
    const { now } = Date
    Date.now = () => now() + ms
  }, minutes * 60_000)
}

test('an owner turns sign-in on, and shares the station with a packer', async ({
  folder,
  scratch,
  openApp,
}) => {
  test.slow()
  await sampan(folder, 'init', '--language', 'en', '--name', 'Tiệm Sen')
  const { id: lan } = await callSampan(folder, 'staff.save', { name: 'Lan', profile_id: 'packer' })
  const app = await openApp()
  const { page, go, electron } = app
  const call = (name, input = {}, more = {}) => callFromPage(page, name, input, more)
  const scan = await keyboardScanner(page)
  let recoveryCode = ''
  let ownersBadge = ''
  let lansBadge = ''

  await test.step('the first password gives a recovery code', async () => {
    await userMenu(page, 'Owner').click()
    await page.getByRole('menuitem', { name: 'Set a password' }).click()
    await way(page, 'Password').getByRole('button').click()
    await field(page, 'New password').fill(PASSWORD)
    await field(page, 'Once more').fill('something else')
    await page.keyboard.press('Enter')
    await expect(page.getByText('The two do not match.')).toBeVisible()
    await field(page, 'Once more').fill(PASSWORD)
    await page.keyboard.press('Enter')
    recoveryCode = await page.locator('.recovery-code code').innerText()
    await button(page, 'I have written it down').click()
    await expect(way(page, 'Recovery code')).toContainText('Set ')
  })

  await test.step('a badge is saved as a PDF that scans', async () => {
    await button(page, 'Make a badge').click()
    await typeSecret(page, 'Your present password', PASSWORD)
    const file = join(scratch, 'badge.pdf')
    await app.answerSaveDialog(file)
    await button(page, 'Save as PDF').click()
    await expect(page.getByRole('button', { name: 'Show in folder' })).toBeVisible()
    execFileSync('pdftoppm', ['-r', '203', '-png', '-singlefile', file, join(scratch, 'badge')])
    ownersBadge = execFileSync('zbarimg', ['-q', '--raw', '--nodbus', join(scratch, 'badge.png')], {
      encoding: 'utf8',
    }).trim()
    expect(ownersBadge).toMatch(/^9998\d{18}$/)
    await button(page, 'Close').click()
  })

  await test.step('a packer is given a PIN in their own page, which stays open', async () => {
    await go('/shop/setting/employee')
    await page.getByRole('row', { name: /^Lan/ }).getByRole('button', { name: /^Edit/ }).click()
    await page.getByRole('tab', { name: 'Ways to sign in' }).click()
    await way(page, 'PIN').getByRole('button').click()
    await field(page, 'New PIN').fill('2468')
    await field(page, 'Once more').fill('2468')
    await page.keyboard.press('Enter')
    await expect(way(page, 'PIN')).toContainText('Change')
    await expect(field(page, 'New PIN')).toBeHidden()
    await button(page, 'Cancel').click()
    await go('/shop/setting/sign-in')
    lansBadge = (await call('accounts.issueBadge', { user_id: lan })).code
  })

  const watched = join(scratch, 'watched')
  await test.step('the screen locks when left alone, and work goes on under it', async () => {
    await field(page, 'Lock this computer’s screen after').selectOption('5')
    mkdirSync(watched)
    await app.answerOpenDialog(watched)
    await call('importLog.watchFolder', { file: await call('files.chooseFolder') })
    await go('/shop/order/new')
    await field(page, 'Customer').fill('Chị Hồng')
    for (const minutes of [3, 3]) {
      await page.keyboard.press('Shift')
      await passMinutes(electron, minutes)
      await page.waitForTimeout(1500)
    }
    await expect(cover(page)).toBeHidden()
    await passMinutes(electron, 3)
    await expect(cover(page)).toContainText('clears what Owner has not saved')

    writeFileSync(
      join(watched, 'orders.csv'),
      'Mã đơn hàng;Ngày tạo;Tên khách hàng;Số điện thoại;Địa chỉ;SKU;Số lượng;Đơn giá;Phí vận chuyển\nA3;15/03/2026 08:00;Cô Ba;0912345678;Huế;GAO;4;40.000;0\n',
    )
    process.env.SAMPAN_PASSWORD = PASSWORD
    try {
      await expect
        .poll(() => sampan(folder, 'list', 'orders', '--user', 'Owner'), { timeout: 60_000 })
        .toHaveLength(1)
    } finally {
      delete process.env.SAMPAN_PASSWORD
    }
  })

  await test.step('keys and scans do not reach the page under the lock, and its input is kept', async () => {
    for (const key of ['Escape', 'Escape', 'Control+Enter', 'F2']) await page.keyboard.press(key)
    await scan('TRA00001')
    await expect(cover(page)).toContainText('That scan was not a badge')
    await typeSecret(page, 'Password', 'not the password')
    await expect(cover(page)).toContainText('Wrong password.')
    await typeSecret(page, 'Password', PASSWORD)
    await expect(cover(page)).toBeHidden()
    await expect(field(page, 'Customer')).toHaveValue('Chị Hồng')
    await expect(field(page, 'Customer')).toBeFocused()
    await expect(page.getByRole('alert')).toHaveCount(0)
  })

  await test.step('another user’s badge warns of the draft, and then leaves nothing of it', async () => {
    const owner = (await call('shop.current')).user.id
    await scan(lansBadge)
    await expect(cover(page)).toContainText('clears what Owner has not saved')
    await scan(lansBadge)
    await expect(userMenu(page, 'Lan')).toBeVisible()
    expect(await page.evaluate(() => JSON.stringify(localStorage) + document.body.innerHTML)).not.toContain(
      'Chị Hồng',
    )
    expect((await call('shop.current', {}, { user_id: owner })).user.name).toBe('Lan')
    await expect(call('accounts.provider')).rejects.toThrow('admin')
    await expect(call('shop.startOver')).rejects.toThrow('admin')
    await expect(call('credentials.roster')).rejects.toThrow('unknownCall')
    await expect(call('files.reveal', { file: watched })).rejects.toThrow('fileNotChosen')
  })

  await test.step('printing goes on under the lock, and a PIN or a serial scanner changes the user', async () => {
    await go('/shop/packing')
    await call('packing.updateStation', { packer_id: lan })
    await scan(ownersBadge)
    await expect(userMenu(page, 'Owner')).toBeVisible()
    await expect.poll(async () => (await call('packing.station')).packer.name).toBe('Owner')
    const serial = serialScanner(join(scratch, 'scanner'))
    const printer = await startPrinter()
    await serial.plugIn()
    try {
      await call('scanners.add', { path: serial.path, baud_rate: 9600 })
      await expect.poll(async () => (await call('scanners.statuses'))[0]?.state).toBe('connected')
      await call('printing.savePrinter', printer.settings('command_sheet'))
      await call('printing.print', { template: 'command_sheet' })
      await page.keyboard.press('Control+l')
      await printer.waitForJobs(1)
      await button(page, 'Lan').click()
      await typeSecret(page, 'PIN', '2468')
      await userMenu(page, 'Lan').click()
      await page.getByRole('menuitem', { name: 'Sign out' }).click()
      await expect(page.getByText('Who is working?')).toBeVisible()
      await expect(call('shop.current')).rejects.toThrow('signInFirst')
      await serial.scan(ownersBadge)
      await expect(userMenu(page, 'Owner')).toBeVisible()
    } finally {
      await serial.unplug()
      await printer.close()
    }
  })

  await test.step('after a restart nobody is signed in, and the owner recovers the account', async () => {
    await electron.close()
    const { page } = await openApp()
    await button(page, 'Owner').click()
    await button(page, 'Forgot the password?').click()
    await field(page, 'Recovery code').fill(recoveryCode)
    await field(page, 'New password').fill('a password to remember')
    await field(page, 'Once more').fill('a password to remember')
    await page.keyboard.press('Enter')
    await expect(page.locator('.recovery-code code')).not.toHaveText(recoveryCode)
    await button(page, 'I have written it down').click()
    await expect(userMenu(page, 'Owner')).toBeVisible()
  })
})

test('staff sign in through the identity provider', async ({ folder, openApp }) => {
  await sampan(folder, 'init', '--language', 'en')
  const { id: lan } = await callSampan(folder, 'staff.save', { name: 'Lan', profile_id: 'seller' })
  const provider = await startIdentityProvider()
  const { page, go, electron } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  await electron.evaluate(({ shell }) => {
    globalThis.opened = []
    shell.openExternal = async (url) => void globalThis.opened.push(url)
  })
  async function opened() {
    await expect.poll(() => electron.evaluate(() => globalThis.opened.length)).toBe(1)
    return electron.evaluate(() => globalThis.opened.pop())
  }
  async function logInAs(person) {
    provider.signsInAs = person
    return (await visit(await walkToReturn(await opened()))).page
  }

  try {
    await userMenu(page, 'Owner').click()
    await expect(page.getByRole('menuitem', { name: 'Shops' })).toBeVisible()
    await expect(page.getByRole('menuitem', { name: 'Subscriptions' })).toBeHidden()
    await userMenu(page, 'Owner').click()
    await expect(call('signIn.openSubscriptions')).rejects.toThrow('noSubscriptions')
    await call('accounts.setPassword', { user_id: (await call('shop.current')).user.id, password: PASSWORD })

    await go('/shop/setting/sign-in')
    await field(page, 'Provider’s address (issuer)').fill(provider.issuer)
    await field(page, 'Name on the sign-in button').fill('Sen ID')
    await field(page, 'Client id').fill('sampan')
    await field(page, 'Subscriptions page').fill(`${provider.issuer}/plans?shop=7`)
    await button(page, 'Test the address').click()
    await expect(page.getByText('The provider answered.')).toBeVisible()
    await button(page, 'Save').click()
    await userMenu(page, 'Owner').click()
    await page.getByRole('menuitem', { name: 'Subscriptions' }).click()
    expect(await opened()).toBe(`${provider.issuer}/plans?shop=7&create=pos`)

    await button(page, 'Link').click()
    await typeSecret(page, 'Your present password', PASSWORD)
    expect(await logInAs('minh-2')).toContain('You are signed in')
    await expect(way(page, 'Linked account')).toContainText('minh@example.test')
    await call('accounts.expectIdentity', { user_id: lan, email: 'lan@example.test' })

    await page.keyboard.press('Control+l')
    await button(page, 'Sign in with Sen ID').click()
    expect(await logInAs('unverified')).toContain('No one at this shop is linked')
    await expect(cover(page)).toContainText('No one at this shop is linked')
    await button(page, 'Sign in with Sen ID').click()
    expect(await logInAs('lan-1')).toContain('You are signed in')
    await expect(userMenu(page, 'Lan')).toBeVisible()

    await page.keyboard.press('Control+l')
    await button(page, 'Sign in with Sen ID').click()
    await logInAs('minh-2')
    await expect(userMenu(page, 'Owner')).toBeVisible()
  } finally {
    await provider.close()
  }
})
