import type { Db } from '@core/tables'
import type { ShopBackend, Work } from '@hub/backend'
import { contentsIn } from '@hub/contents'
import type { Endpoint } from '@shared/rpc'
import { openForReading, withKysely } from '../db/sqlite'
import type { Writer } from '../db/writer'
import { databaseFile } from '../paths'
import { makeSnapshot } from './snapshot/make'

export interface DesktopHost extends Endpoint {
  folder: string
  writer: Writer
}

/** A desktop's shop as the server sees it. It reads on a connection of its own, so that no pull waits for an import. */
export function desktopShop(id: string, host: DesktopHost): ShopBackend & { close(): Promise<void> } {
  const { folder, writer } = host
  const sqlite = openForReading(databaseFile(folder))
  const reader: Db = withKysely(sqlite)
  const read = <Result>(work: Work<Result>): Promise<Result> => reader.transaction().execute(work)
  const write = <Result>(work: Work<Result>): Promise<Result> => writer.write(work)
  return {
    id,
    kind: 'desktop',
    call: (name, input, options) => host.call(name, input, options),
    read,
    write,
    writeQuietly: async (work) => void (await writer.db.transaction().execute(work)),
    contents: contentsIn({ read, write }),
    onChange: (listener) => host.subscribe((event) => event.type === 'changed' && listener()),
    snapshot: (request) => makeSnapshot(folder, request),
    close: () => reader.connection().execute(async () => void sqlite.close()),
  }
}
