import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { NoInput, text } from '@core/engine/fields'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { app } from 'electron'
import { z } from 'zod'
import { gateTo } from '../accounts/gate'
import { Secret } from '../accounts/tasks'
import { tryConnect } from '../host/local-socket'
import { startHost } from '../host/start-host'
import { type Desktop, desktopCall } from '../ipc/entries'
import { addShop, forgetShop, holdsShop, knownShops, makeShopFolder, rememberSwitch } from './known-shops'
import { mergeShop } from './merge'

const Listed = z.strictObject({ folder: z.string() })

/** A screen can name no folder but those of the list. */
function requireOtherShop(folder: string, current: string): void {
  if (folder === current || !knownShops(current).some((shop) => shop.folder === folder)) {
    throw refusal('shops.notListed')
  }
  if (!existsSync(folder)) throw refusal('shops.gone', { folder })
}

/**
 * Each shop has its own process and browser profile, so nothing of one is left in the next. Electron's `relaunch`
 * would not do: on Linux it keeps Chromium's sandbox from starting, and an AppImage is gone by then.
 */
async function reopenOn(folder: string, current: string): Promise<void> {
  const args = process.argv.slice(1).filter((argument) => !/^--(data=|inspect)/.test(argument))
  const executable = process.env.APPIMAGE ?? process.execPath
  const next = spawn(executable, [...args, `--data=${folder}`], { detached: true, stdio: 'ignore' })
  await once(next, 'spawn')
  next.unref()
  rememberSwitch(current, folder)
  app.quit()
}

const list = desktopCall({
  name: 'shops.list',
  needs: 'member',
  beforeSignIn: true,
  input: NoInput,
  run: async (_input, { folder }) =>
    knownShops(folder).map((shop) => ({ ...shop, is_current: shop.folder === folder })),
})

function showList({ emit }: Desktop): void {
  emit({ type: 'changed', tables: [], queries: [list.name] })
}

/** Open to anyone, as closing the window is. The other shop asks for its own password. */
const switchTo = desktopCall({
  name: 'shops.switch',
  needs: 'member',
  beforeSignIn: true,
  input: Listed,
  async run({ folder }, desktop) {
    requireOtherShop(folder, desktop.folder)
    await reopenOn(folder, desktop.folder)
  },
})

/** It opens at the first run, where a shop is made, restored or joined. */
const create = desktopCall({
  name: 'shops.create',
  needs: 'admin',
  input: NoInput,
  run: (_input, { folder }) => reopenOn(makeShopFolder(), folder),
})

const add = desktopCall({
  name: 'shops.add',
  needs: 'admin',
  input: z.strictObject({ file: z.string() }),
  async run({ file: folder }, desktop) {
    if (!holdsShop(folder)) throw refusal('shops.notAShop', { folder })
    addShop(folder)
    showList(desktop)
  },
})

const forget = desktopCall({
  name: 'shops.forget',
  needs: 'admin',
  input: Listed,
  async run({ folder }, desktop) {
    forgetShop(folder)
    showList(desktop)
  },
})

const merge = desktopCall({
  name: 'shops.merge',
  needs: Can.MergeShops,
  input: Listed.extend({ user: text(250), password: Secret, is_preview: z.boolean() }),
  async run({ folder, user, password, is_preview }, { call, progress, signal, ...desktop }) {
    requireOtherShop(folder, desktop.folder)
    if (!holdsShop(folder)) throw refusal('shops.notAShop', { folder })
    const other = (await tryConnect(folder)) ?? startHost(folder)
    try {
      const login = { user: user || undefined, password }
      return await mergeShop({
        gate: gateTo(other),
        login,
        into: call,
        isPreview: is_preview,
        progress,
        signal,
      })
    } finally {
      await other.close()
    }
  },
})

export const shopCalls = [list, switchTo, create, add, forget, merge]
