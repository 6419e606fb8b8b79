import type { ConnectorRunner } from '@connectors/frame/runner'
import { REPLICATED_TABLES } from '@core/sync/authority'
import type { ShopBackend } from '@hub/backend'
import { contentsIn } from '@hub/contents'
import type { Endpoint } from '@shared/rpc'
import type { Writer } from '../db/writer'
import type { Station } from '../sync/station'
import { makeSnapshot } from './snapshot/make'

const REPLICATED = new Set<string>(REPLICATED_TABLES)

export interface DesktopHost extends Endpoint {
  folder: string
  writer: Writer
  station: Station
  /** Whoever serves the shop also sends its webhooks and runs its connectors. */
  onServing(): void
  connectors(): Promise<ConnectorRunner>
}

/** A desktop's shop as the server sees it. */
export function desktopShop(id: string, host: DesktopHost): ShopBackend {
  const { read, write } = host.station.store
  return {
    id,
    kind: 'desktop',
    call: (name, input, options) => host.call(name, input, options),
    read,
    write,
    runAlone: (statement) => statement(host.writer.db),
    contents: contentsIn({ read, write }),
    onChange: (listener) =>
      host.subscribe((event) => {
        if (event.type === 'changed' && event.tables.some((table) => REPLICATED.has(table))) listener()
      }),
    snapshot: (request) => makeSnapshot(host.folder, request),
  }
}
