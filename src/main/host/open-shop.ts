import { existsSync, mkdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { refusal } from '@shared/failure'
import { databaseFile } from '../paths'
import { type Connection, listen, tryConnect } from './local-socket'
import { type Lock, tryLock } from './lock'
import { ShopHost } from './shop-host'

const RETRY_MS = 50
const PATIENCE_MS = 120_000

export interface OpenOptions {
  /** Whether a folder without a shop's file gets an empty one. */
  create: boolean
  /** The app waits its turn, because it outlives any command; a command uses whoever holds the shop. */
  role: 'app' | 'command'
}

async function hold(folder: string, lock: Lock, role: OpenOptions['role']): Promise<Connection> {
  try {
    const host = new ShopHost(folder, role === 'app')
    await host.prepare()
    const listener = await listen(folder, host)
    if (role === 'app') host.lanes.get('lists')
    return {
      call: (name, input, options) => host.call(name, input, options),
      subscribe: host.subscribe,
      async close() {
        await listener.close({ drain: role === 'command' })
        await host.close()
        lock.release()
      },
    }
  } catch (error) {
    lock.release()
    throw error
  }
}

function takeLock(folder: string): Lock | undefined {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    return tryLock(folder)
  } catch {
    throw refusal('errors.folderUnusable', { folder })
  }
}

/** Opens the shop in a folder: as its host if the lock is free, and otherwise through its host. */
export async function openShop(folder: string, { create, role }: OpenOptions): Promise<Connection> {
  if (!create && !existsSync(databaseFile(folder))) throw refusal('errors.noShop')
  const deadline = Date.now() + PATIENCE_MS
  while (Date.now() < deadline) {
    const lock = takeLock(folder)
    if (lock) return hold(folder, lock, role)
    const connection = role === 'command' ? await tryConnect(folder) : undefined
    if (connection) return connection
    await sleep(RETRY_MS)
  }
  throw refusal('errors.shopBusy')
}
