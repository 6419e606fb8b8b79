import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { callSampan, sampan } from '../support/cli'
import { expect as soon, test } from './app'

// Each merge and each switch starts processes of its own.
const expect = soon.configure({ timeout: 90_000 })

const PASSWORD = 'the branch’s own'

const button = (within, name) => within.getByRole('button', { name, exact: true })

/** The app starts itself anew on the other shop, with the debugging switch that it was given. */
async function reopenedOn(folder, act) {
  const portFile = join(folder, 'window', 'DevToolsActivePort')
  rmSync(portFile, { force: true })
  await act()
  await expect.poll(() => existsSync(portFile)).toBe(true)
  const browser = await chromium.connectOverCDP(
    `http://127.0.0.1:${readFileSync(portFile, 'utf8').split('\n')[0]}`,
  )
  const [context] = browser.contexts()
  return context.pages()[0] ?? context.waitForEvent('page')
}

test('a second shop is merged in, and shops are created and switched', async ({
  folder,
  scratch,
  openApp,
}) => {
  test.slow()
  const { XDG_DATA_HOME } = process.env
  process.env.XDG_DATA_HOME = scratch
  const branch = join(scratch, 'branch')
  let reopened: Awaited<ReturnType<typeof reopenedOn>>
  try {
    await sampan(folder, 'init', '--language', 'en', '--name', 'Tiệm Sen')
    await sampan(branch, 'demo', '--orders', '30', '--language', 'en')
    const theirs = await sampan(branch, 'list', 'variations')
    const { custom_id } = theirs.find((variation) => variation.custom_id)
    await callSampan(folder, 'catalog.createProduct', {
      name: 'Ours',
      variations: [{ custom_id, retail_price: 1000 }],
    })
    const owner = (await callSampan(branch, 'shop.current')).user.name
    process.env.SAMPAN_NEW_PASSWORD = PASSWORD
    await sampan(branch, 'password')
    const app = await openApp()
    const { page, go } = app

    await go('/shop/shops')
    await app.answerOpenDialog(scratch)
    await button(page, 'Add a shop’s folder').click()
    await expect(page.getByText('There is no shop in')).toBeVisible()
    await app.answerOpenDialog(branch)
    await button(page, 'Add a shop’s folder').click()
    await button(page, 'Merge into this shop').click()
    await page.getByLabel('Your name in that shop').fill(owner)
    await page.getByLabel('Your password there').fill('a wrong one')
    await button(page, 'Preview').click()
    await expect(page.getByText('Wrong password.')).toBeVisible()
    await page.getByLabel('Your password there').fill(PASSWORD)
    await button(page, 'Preview').click()
    await expect(page.getByRole('row', { name: /^Variations/ })).toHaveText(`Variations${theirs.length - 1}1`)
    await button(page, 'Merge').click()
    await expect(page.getByText('Merged from')).toBeVisible()
    await button(page, 'Close').click()
    expect(await sampan(folder, 'list', 'variations')).toHaveLength(theirs.length)
    expect((await sampan(folder, 'check')).ok).toBe(true)

    const made = join(scratch, 'sampan', 'shop-2')
    await button(page, 'New shop').click()
    reopened = await reopenedOn(made, () => button(page.getByRole('alertdialog'), 'New shop').click())
    await expect.poll(() => page.isClosed()).toBe(true)
    const first = reopened
    reopened = await reopenedOn(branch, () => first.getByTitle(branch).click())
    await expect(reopened.getByText('Who is working?')).toBeVisible()
    await expect(button(reopened, 'Tiệm Sen')).toBeVisible()
    const listed = await sampan(folder, 'shops')
    expect(listed.filter((shop) => shop.opens_in_app).map((shop) => shop.folder)).toEqual([branch])
  } finally {
    delete process.env.SAMPAN_NEW_PASSWORD
    if (XDG_DATA_HOME) process.env.XDG_DATA_HOME = XDG_DATA_HOME
    else delete process.env.XDG_DATA_HOME
    await reopened?.close()
    if (reopened) await expect.poll(() => existsSync(join(branch, 'shop.address'))).toBe(false)
  }
})
