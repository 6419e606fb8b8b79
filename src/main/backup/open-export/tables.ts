import { type TableName, tablesOfClass } from '@core/tables'
import type { Sqlite } from '../../db/sqlite'

export const NEVER_EXPORTED: readonly TableName[] = [
  // Journals of raw inputs, which may be anything.
  'command_log',
  'command_changes',
  'import_steps',
  'attention_items',
  // Ways into the shop and out of it. A webhook's address is often a secret too.
  'credentials',
  'sign_in_methods',
  'identity_provider',
  'api_tokens',
  'allowed_hosts',
  'webhooks',
  'webhook_keys',
  'webhook_deliveries',
  'connections',
  'connection_secrets',
  'connection_jobs',
  'connection_polls',
  'connection_activity',
]
/** The only local table that is a record of the shop and not a setting of this computer. */
const ALSO_EXPORTED: readonly TableName[] = ['packing_photos']

const SECRET_COLUMN = /(^|_)(secret|token|password|hash|pin|sealed|private|salt|verifier)(_|$)/
/** Made again from the picture itself. */
const LEFT_OUT_COLUMNS = ['small_base64']

/** The column that holds a file as base64, and the file's type where no `media_type` column says it. */
const FILE_COLUMNS: Partial<Record<TableName, { column: string; type?: string }>> = {
  images: { column: 'base64' },
  transaction_attachments: { column: 'base64' },
  packing_photos: { column: 'base64', type: 'image/jpeg' },
  print_logos: { column: 'png_base64', type: 'image/png' },
  waybill_pictures: { column: 'png', type: 'image/png' },
}

export interface ExportedTable {
  name: TableName
  columns: { name: string; type: 'integer' | 'string'; refers_to?: string }[]
  file?: { column: string; type?: string }
  rows: number
}

export function exportedTables(sqlite: Sqlite): ExportedTable[] {
  const names = [...tablesOfClass('shared', 'confidential'), ...ALSO_EXPORTED].filter(
    (name) => !NEVER_EXPORTED.includes(name),
  )
  return names.sort().map((name) => {
    const file = FILE_COLUMNS[name]
    const references = sqlite.pragma(`foreign_key_list(${name})`) as { from: string; table: string }[]
    const columns = (sqlite.pragma(`table_info(${name})`) as { name: string; type: string }[])
      .filter(
        (column) =>
          !SECRET_COLUMN.test(column.name) && ![file?.column, ...LEFT_OUT_COLUMNS].includes(column.name),
      )
      .map((column) => ({
        name: column.name,
        type: column.type.toLowerCase() === 'integer' ? ('integer' as const) : ('string' as const),
        refers_to: references.find(({ from }) => from === column.name)?.table,
      }))
    return {
      name,
      columns,
      file,
      rows: sqlite.prepare(`select count(*) from ${name}`).pluck().get() as number,
    }
  })
}
