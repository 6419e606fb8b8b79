import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Id, NoInput } from '@core/engine/fields'
import { refusal, toFailure } from '@shared/failure'
import { z } from 'zod'
import { type Desktop, type DesktopService, desktopCall } from '../../ipc/entries'
import { grantFiles } from '../../ipc/files'
import { FolderWatcher } from './folder-watcher'

const LOOK_INTERVAL_MS = 2000

let isFolderMissing = false

const folderMissing = desktopCall({
  name: 'imports.isFolderMissing',
  needs: 'staff',
  input: NoInput,
  run: async () => isFolderMissing,
})

/** Lets the import page read the files that the watched folder left waiting. */
const reopen = desktopCall({
  name: 'imports.reopen',
  needs: 'member',
  input: z.strictObject({ import_id: Id }),
  async run({ import_id }, { call }) {
    const { paths } = await call('importLog.get', { import_id })
    // A window can write history too, so only files of the watched folder are granted.
    const folder = await call('importLog.watchedFolder', {})
    if (!paths.every((path) => folder && path === join(folder.path, basename(path))))
      throw refusal('errors.fileNotChosen')
    return grantFiles(paths)
  },
})

function showMissing(desktop: Desktop, isMissing: boolean): void {
  if (isMissing === isFolderMissing) return
  isFolderMissing = isMissing
  desktop.emit({ type: 'changed', tables: [], queries: [folderMissing.name] })
}

async function importFile(
  desktop: Desktop,
  file: string,
  user_id: string,
  signal: AbortSignal,
): Promise<boolean> {
  try {
    const result = await desktop.call('imports.fromFolder', { file }, { user_id, signal })
    if (result.outcome === 'done') desktop.emit({ type: 'imported', name: basename(file), ...result })
    return result.outcome !== 'unreadable'
  } catch (error) {
    // After a fault it is tried again at the next start, not every few seconds.
    return toFailure(error).message_code !== 'errors.disconnected'
  }
}

const watchFolder: DesktopService = (desktop) => {
  const stopping = new AbortController()
  const { signal } = stopping
  let watcher: FolderWatcher | undefined

  async function follow(): Promise<void> {
    // It is refused until the shop has been created.
    const folder = await desktop.call('importLog.watchedFolder', {}).catch(() => null)
    watcher = folder
      ? new FolderWatcher(folder, (file) => importFile(desktop, file, folder.user_id, signal))
      : undefined
  }

  async function watch(): Promise<void> {
    await sleep(LOOK_INTERVAL_MS, undefined, { signal })
    await follow()
    for (;;) {
      showMissing(desktop, (await watcher?.look(performance.now())) === false)
      await sleep(LOOK_INTERVAL_MS, undefined, { signal })
    }
  }

  const unsubscribe = desktop.subscribe((event) => {
    if (event.type === 'changed' && event.tables.includes('watched_folder')) void follow()
  })
  watch().catch(toFailure)
  return () => {
    unsubscribe()
    stopping.abort()
  }
}

export const importCalls = [folderMissing, reopen]
export const importServices = [watchFolder]
