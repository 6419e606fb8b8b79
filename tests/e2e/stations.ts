import { join } from 'node:path'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { keyboardScanner } from '../support/scanner'
import { test as base, expect, launch } from './app'

export const STATIONS = '/shop/setting/stations'

/** `openWindow(name)` starts Sampan on a folder of that name, as one more computer would. */
export const test = base.extend({
  openWindow: async ({ scratch }, use, info) => {
    const opened = []
    const errors = []
    await use(async (name) => {
      const folder = join(scratch, name)
      const app = await launch(folder, errors)
      const { page } = app
      opened.push(app)
      return {
        ...app,
        folder,
        call: (entry, input = {}) => callFromPage(page, entry, input),
        scan: await keyboardScanner(page),
        button: (text) => page.getByRole('button', { name: text, exact: true }),
        field: (label) => page.getByLabel(label, { exact: true }),
        bar: page.getByRole('region', { name: 'Connection and pending work' }),
      }
    })
    if (info.status !== info.expectedStatus) {
      for (const [place, { page }] of opened.entries())
        if (!page.isClosed()) await page.screenshot({ path: info.outputPath(`${place}.png`) })
    }
    await Promise.all(opened.map(({ electron }) => electron.close()))
    expect(errors, 'errors in the pages').toEqual([])
  },
})

/** A new shop whose sharing is off, and will listen on a free loopback port when it is switched on. */
export async function openMainComputer(scratch, openWindow) {
  await sampan(join(scratch, 'main'), 'init', '--language', 'en')
  const main = await openWindow('main')
  await expect(main.page.getByText('No orders yet')).toBeVisible()
  await main.call('sharing.start', { host: '127.0.0.1', port: 0 })
  await main.call('sharing.stop')
  return main
}

export async function pasteInvitation(station, invitation) {
  await station.field('Invitation').fill(invitation)
  await station.page.keyboard.press('Enter')
}

export async function openJoinDialog(station) {
  await station.page.getByRole('radio', { name: 'English' }).click()
  await station.button('Join a shop').click()
}

export { expect }
