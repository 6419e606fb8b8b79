import { NoInput } from '@core/engine/fields'
import { TABLE_CLASSES } from '@core/tables'
import { Can } from '@shared/permissions'
import { BrowserWindow } from 'electron'
import { z } from 'zod'
import { conditionOf, noteCondition } from '../faults/condition'
import { type Desktop, type DesktopService, desktopCall } from '../ipc/entries'
import { grantFiles } from '../ipc/files'
import { backupFolder } from './plan'
import { restoreBackup } from './restore'
import { backupsIn } from './rotation'
import { describeBackup } from './stage'
import { restoresAt } from './swap'

const WATCH_MS = 1000
const OneFile = z.strictObject({ file: z.string().min(1) })

/** Drafts in the page may name products and orders that the restored shop lacks. */
async function showRestoredShop({ emit }: Desktop, window: BrowserWindow | undefined): Promise<void> {
  emit({ type: 'changed', tables: Object.keys(TABLE_CLASSES), queries: [] })
  await window?.webContents.session.clearStorageData({ storages: ['localstorage'] })
  window?.webContents.reload()
}

/** The backups that the screen may offer. It works without the shop, for the recovery screen. */
const offerBackups = desktopCall({
  name: 'recovery.backups',
  needs: 'admin',
  withoutShop: true,
  input: NoInput,
  async run(_input, { folder }) {
    const backups = await backupsIn(backupFolder(folder))
    grantFiles(backups.map(({ file }) => file))
    return { backups, may_open_anyway: conditionOf(folder) === 'damaged' }
  },
})

const inspect = desktopCall({
  name: 'recovery.inspect',
  needs: 'admin',
  withoutShop: true,
  input: OneFile,
  run: ({ file }, { folder }) => describeBackup(file, folder),
})

const restore = desktopCall({
  name: 'recovery.restore',
  needs: 'admin',
  withoutShop: true,
  input: OneFile,
  async run({ file }, context) {
    await restoreBackup(file, context.folder, context)
    await showRestoredShop(context, context.window)
  },
})

const openAnyway = desktopCall({
  name: 'recovery.openAnyway',
  needs: 'admin',
  withoutShop: true,
  input: NoInput,
  async run(_input, { folder, window }) {
    if (conditionOf(folder) === 'damaged') noteCondition(folder, 'tolerated')
    window.webContents.reload()
  },
})

const supportBundle = desktopCall({
  name: 'exports.supportBundle',
  needs: Can.ManageSettings,
  withoutShop: true,
  input: OneFile,
  async run({ file }, { folder, signal }) {
    return (await import('../faults/support-bundle')).saveSupportBundle(folder, file, signal)
  },
})

/** `sampan restore` leaves a proven copy in the folder, and waits for the app to let go of the shop. */
const yieldToRestores: DesktopService = (desktop) => {
  let isYielding = false
  const timer = setInterval(async () => {
    if (isYielding || restoresAt(desktop.folder, 'ready').length === 0) return
    isYielding = true
    // The host that starts afterwards finishes the restore, unless the command has.
    await desktop.whileShopClosed(async () => {})
    await desktop.call('shop.current', {}).catch(() => {})
    const window = BrowserWindow.getAllWindows().find((one) => one.isVisible() || one.isMinimized())
    await showRestoredShop(desktop, window)
    isYielding = false
  }, WATCH_MS)
  return () => clearInterval(timer)
}

export const recoveryCalls = [offerBackups, inspect, restore, openAnyway, supportBundle]
export const recoveryServices = [yieldToRestores]
