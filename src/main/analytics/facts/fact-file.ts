import { setTimeout as sleep } from 'node:timers/promises'
import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api'
import { refusal } from '@shared/failure'
import { discardFacts, factsFile } from './location'
import { CREATE_TABLES } from './schema'

const SETTINGS = {
  autoinstall_known_extensions: 'false',
  autoload_known_extensions: 'false',
  allow_community_extensions: 'false',
  memory_limit: '512MB',
}

const LOCK_RETRY_MS = 50
const LOCK_PATIENCE_MS = 15_000
const LOCKED = /could not set lock|already open in|used by another process/i

/** The last host's engine may hold the file for a moment after that host has gone. */
async function openWhenFree(file: string): Promise<DuckDBInstance> {
  const deadline = Date.now() + LOCK_PATIENCE_MS
  while (Date.now() < deadline) {
    try {
      return await DuckDBInstance.create(file, SETTINGS)
    } catch (error) {
      if (!LOCKED.test(String(error))) throw error
      await sleep(LOCK_RETRY_MS)
    }
  }
  throw refusal('errors.shopBusy')
}

/** The derived copy that reports read. Nothing is lost by discarding it. */
export class FactFile {
  private opened?: { instance: DuckDBInstance; connection: DuckDBConnection }

  constructor(private readonly folder: string) {}

  async connection(): Promise<DuckDBConnection> {
    if (!this.opened) {
      const instance = await openWhenFree(factsFile(this.folder))
      this.opened = { instance, connection: await instance.connect() }
      await this.opened.connection.run(CREATE_TABLES)
    }
    return this.opened.connection
  }

  discard(): void {
    this.opened?.connection.closeSync()
    this.opened?.instance.closeSync()
    this.opened = undefined
    discardFacts(this.folder)
  }
}
