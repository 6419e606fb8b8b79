import type { Scan } from './scanning/scan'

/** A command was committed. `queries` names the entries whose results it may have changed. */
interface Changed {
  type: 'changed'
  tables: string[]
  queries: string[]
}

/** A serial scanner read a code. */
interface Scanned {
  type: 'scanned'
  scan: Scan
}

export type AppEvent = Changed | Scanned
