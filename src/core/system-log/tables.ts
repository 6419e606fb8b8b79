export type Cells = Record<string, unknown>

/** What a command did to one row. A new row has no `before`, and a deleted one no `after`. */
export interface Change {
  table: string
  id: string
  /** The record that the row is a part of, such as a line's order. */
  of?: string
  /** Unchanged columns that say which row it is. */
  same?: Cells
  before?: Cells
  after?: Cells
}

export interface SystemLogTables {
  /** By the command's id: a list of `Change`, as JSON. */
  command_changes: { id: string; changes: string }
  /** A small number for each user, station and command, which keeps the indexes narrow. */
  log_codes: { code: number; value: string }
  log_index: {
    key: number
    command_id: string
    at: number
    person: number
    station: number
    action: number
    area: string
  }
  /** The records that each entry is about. */
  log_subjects: { subject_id: string; key: number }
}

export const SYSTEM_LOG_TABLE_CLASSES = {
  command_changes: 'confidential',
  log_codes: 'derived',
  log_index: 'derived',
  log_subjects: 'derived',
} as const
