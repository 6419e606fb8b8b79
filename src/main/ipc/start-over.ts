import { mkdir, readdir, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { NoInput } from '@core/engine/fields'
import { TABLE_CLASSES } from '@core/tables'
import { refusal } from '@shared/failure'
import { tryLock } from '../host/lock'
import { databaseFile } from '../paths'
import { desktopCall } from './entries'

/** The database goes with its log and its copies. What is derived from it is rebuilt for the next shop. */
async function setAside(folder: string, target: string): Promise<void> {
  const lock = tryLock(folder)
  if (!lock) throw refusal('errors.shopBusy')
  try {
    await mkdir(target, { recursive: true })
    const names = (await readdir(folder)).filter((name) => name.startsWith(basename(databaseFile(folder))))
    for (const name of names) await rename(join(folder, name), join(target, name))
  } finally {
    lock.release()
  }
}

/** Returns to the first run, as after trying the demo. The shop moves to a folder that `--data` can open. */
export const startOver = desktopCall({
  name: 'shop.startOver',
  needs: 'admin',
  input: NoInput,
  async run(_input, { folder, whileShopClosed, emit, window }) {
    const target = join(folder, 'set-aside', new Date().toISOString().slice(0, 19).replaceAll(':', '-'))
    await whileShopClosed(() => setAside(folder, target))
    emit({ type: 'changed', tables: Object.keys(TABLE_CLASSES), queries: [] })
    // Drafts in the page name the old shop's products.
    await window.webContents.session.clearStorageData({ storages: ['localstorage'] })
    window.webContents.reload()
  },
})
