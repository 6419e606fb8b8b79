import type { Shop } from '@core/shop/tables'
import type { Field } from '@shared/crm/fields'
import type { Message } from '@shared/failure'
import type { ColumnFormat } from '@shared/sheet-mapping'

export interface RecordFileRequest {
  kind: 'crm'
  file: string
  shop: Shop
  table_id: string
  /** Those that a file may fill. */
  fields: Field[]
  /** By column number: a field's id, `id` for the record's own, or the empty text to leave it unread. */
  map: Record<string, string>
  formats: Record<string, ColumnFormat>
}

export interface FileColumn {
  heading: string
  samples: string[]
  field_id: string
  /** Present where its values can be read in two ways. With none chosen, the user has to say. */
  format?: { choices: ColumnFormat[]; chosen?: ColumnFormat; example: string }
}

export interface RowFault {
  /** As a spreadsheet shows it. */
  row: number
  column: string
  message: Message
}

export interface RecordFile {
  columns: FileColumn[]
  /** Each is what one command takes. As JSON, rows take a fraction of their objects' memory. */
  steps: { numbers: number[]; json: string }[]
  faults: RowFault[]
  fault_count: number
}
