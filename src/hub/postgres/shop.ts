import { parseInput } from '@core/engine/admit'
import type { Command, Query } from '@core/engine/entries'
import { Id } from '@core/engine/fields'
import { runCommand } from '@core/engine/run-command'
import { runQuery } from '@core/engine/run-query'
import { coreEntries } from '@core/registry'
import { postgresStore } from '@core/sync/postgres'
import { refusal } from '@shared/failure'
import { v7 } from 'uuid'
import type { ShopBackend, Work } from '../backend'
import { contentsIn } from '../contents'
import { type HubDatabase, refuseIfDown } from './database'
import { type Directory, schemaOf } from './directory'
import { notifyChanged } from './listener'
import { keptSnapshot } from './snapshots'
import { WriteQueue } from './write-queue'

const entries = new Map<string, Command | Query>(coreEntries.map((entry) => [entry.name, entry]))

export interface PostgresShop extends ShopBackend {
  /** Tells those who listen in this process. */
  changed(): void
}

export function postgresShop(database: HubDatabase, directory: Directory, id: string): PostgresShop {
  const db = database.inSchema(schemaOf(id))
  const store = postgresStore(db)
  const queue = new WriteQueue(
    postgresStore(database.underLockIn(schemaOf(id)), { beforeCommit: (tx) => notifyChanged(tx, id) }),
  )
  const listeners = new Set<() => void>()

  const read = <Result>(work: Work<Result>): Promise<Result> => store.read(work).catch(refuseIfDown)
  const write = <Result>(work: Work<Result>): Promise<Result> => queue.write(work).catch(refuseIfDown)

  return {
    id,
    kind: 'postgres',
    async call(name, input, { id: commandId = v7(), user_id } = {}) {
      const entry = entries.get(name)
      if (entry?.type === 'query')
        return read((view) => runQuery(view, entry, { user_id, at: Date.now(), input }))
      if (!entry || entry.kind === 'local' || entry.founds) throw refusal('errors.unknownCall', { name })
      const request = { id: parseInput(Id, commandId), user_id, input }
      return write((tx) => runCommand(tx, entry, { ...request, at: Date.now() }))
    },
    read,
    write,
    runAlone: (statement) => statement(db).catch(refuseIfDown),
    contents: contentsIn({ read, write }),
    onChange(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    changed() {
      for (const listener of listeners) listener()
    },
    snapshot: ({ holds_confidential }) => keptSnapshot(directory, id, holds_confidential).catch(refuseIfDown),
  }
}
