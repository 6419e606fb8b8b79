import type { Generated } from 'kysely'

/** A table some of whose columns have defaults, and may be left out of an insert. */
export type WithDefaults<Row, Optional extends keyof Row> = Omit<Row, Optional> & {
  [Column in Optional]: Generated<Row[Column]>
}

export interface EngineTables {
  /** One row: this copy of the shop. */
  station: {
    id: string
    /** The three station digits of the document numbers that it issues. */
    prefix: number
    /** Of its last logged command. */
    sequence: number
    /** Of its last write; stamped on each entry of `row_changes`. */
    version: number
    /** The running command, while its before-images are being kept. */
    undoable_command_id: string | null
  }
  document_counters: { id: string; last: number }
  command_log: {
    id: string
    station_id: string
    sequence: number
    user_id: string
    name: string
    version: number
    at: number
    business_date: string
    input: string
    numbers: string
    result: string
  }
  /** The results of recent local commands, which are in no log. */
  local_receipts: { id: string; name: string; at: number; result: string }
  row_changes: { table_name: string; row_id: string; version: number; deleted: number }
  before_images: { id: number; command_id: string; table_name: string; row_id: string; image: string | null }
  /** How far each derived table has followed `row_changes`. */
  cursors: { id: string; version: number }
}
