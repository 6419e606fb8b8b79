import type { Db } from '@core/tables'
import { CompiledQuery } from 'kysely'
import pg from 'pg'
import { clientConfig } from './database'

const CHANGED = 'sampan_changed'
const RESHAPED = 'sampan_reshaped'

const RETRY_MS = 500
/** A server that has vanished closes nothing, so the connection is tried this often. */
const PROBE_MS = 10_000

export interface Hearing {
  changed(shopId: string): void
  /** A shop arrived or was migrated, or notices were missed while the connection was down. */
  reshaped(): void
}

/** Every process hears of it when the transaction commits. */
export async function notifyChanged(tx: Db, shopId: string): Promise<void> {
  await tx.executeQuery(CompiledQuery.raw(`select pg_notify('${CHANGED}', $1)`, [shopId]))
}

export async function notifyReshaped(tx: Db): Promise<void> {
  await tx.executeQuery(CompiledQuery.raw(`notify ${RESHAPED}`))
}

/** Hears of every process's commits, and reconnects until it is stopped. */
export function listenForChanges(url: string, hearing: Hearing): () => void {
  let stop = (): void => {}

  function connect(): void {
    const client = new pg.Client({ ...clientConfig(url), query_timeout: PROBE_MS })
    let isOver = false
    const end = (): void => {
      isOver = true
      clearInterval(probe)
      client.end().catch(() => {})
    }
    const retry = (): void => {
      if (isOver) return
      end()
      const timer = setTimeout(connect, RETRY_MS)
      stop = () => clearTimeout(timer)
    }
    const probe = setInterval(() => client.query('select 1').catch(retry), PROBE_MS)
    stop = end
    client.on('error', retry).on('end', retry)
    client.on('notification', ({ channel, payload = '' }) =>
      channel === CHANGED ? hearing.changed(payload) : hearing.reshaped(),
    )
    client
      .connect()
      .then(() => client.query(`listen ${CHANGED}; listen ${RESHAPED}`))
      .then(() => isOver || hearing.reshaped(), retry)
  }

  connect()
  return () => stop()
}
