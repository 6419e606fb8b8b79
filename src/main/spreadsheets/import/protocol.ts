import type { OrderDocument, ProductDocument } from '@core/imports/documents'
import type { PurchaseDocument } from '@core/imports/purchase-documents'
import type { Shop } from '@core/shop/tables'
import type { TemplateHead } from '@shared/books/template'
import type { Failure, Message } from '@shared/failure'
import type { SheetKind } from '@shared/import-kinds'
import type { MessageKey } from '@shared/locales'
import type { ColumnFormat, SheetMapping } from '@shared/sheet-mapping'
import type { z } from 'zod'
import type { RecordFile, RecordFileRequest } from '../crm/protocol'

export { COLUMN_FORMATS, type ColumnFormat } from '@shared/sheet-mapping'

export type OrderInput = z.input<typeof OrderDocument>
export type ProductInput = z.input<typeof ProductDocument>
export type PurchaseInput = z.input<typeof PurchaseDocument>

export interface ParseRequest {
  kind: SheetKind
  files: string[]
  /** Headings by field, in place of the guessed ones. The empty one leaves a field unread. */
  map: Record<string, string>
  formats: Record<string, ColumnFormat>
  status: number
  options: Record<string, string>
  shop: Shop
  /** The kind's remembered mappings. */
  saved?: SheetMapping[]
}

export interface Choice {
  value: string
  label: string
}

/** What a statement's file says of itself. */
export interface FileHead {
  /** Without its folder. */
  name: string
  /** The filled cells of each row above the headings. */
  title_rows: string[][]
}

export interface Place {
  file: string
  /** As a spreadsheet shows it; null for the file as a whole. */
  row: number | null
}

export interface Finding extends Place {
  /** The heading of the cell at fault. */
  column?: string
  message: Message
}

export interface ColumnView {
  heading: string
  samples: string[]
  field?: string
  /** It is no field by itself, but is read into what has this title. */
  part_of?: MessageKey
  /** Present where its values can be read in two ways. With none chosen, the user has to say. */
  format?: { choices: ColumnFormat[]; chosen?: ColumnFormat }
}

export interface Parsed<Document> extends Place {
  document: Document
}

/** One document in a few figures: an order's goods at their prices, or a product's stock at its cost. */
export interface Glance {
  code: string
  name: string
  inserted_at?: number
  status?: number
  is_return: boolean
  lines: number
  quantity: number
  amount: number
}

/** A document as the host holds it: as JSON, which takes a fraction of its objects' memory. */
export interface Packed extends Place {
  json: string
  glance: Glance
}

/** How one file was read. */
export interface FileReading {
  file: string
  /** The program whose file it was recognised as. */
  layout: { id: string; name: string } | null
  /** Its headings had a remembered mapping. */
  is_saved: boolean
  mapping: SheetMapping
}

export interface IdentifyRequest {
  kind: 'identify'
  files: string[]
  dialCode: string
  saved: (SheetMapping & { kind: SheetKind })[]
}

/** What a file is, as far as its headings tell. */
export interface FileIdentity extends Pick<FileReading, 'file' | 'layout' | 'is_saved'> {
  /** The kinds that it can be read as, likeliest first. */
  kinds: SheetKind[]
  /** Whether the first of them may be taken without asking. */
  is_certain: boolean
  /** Why it cannot be read at all. */
  problem?: Message
}

export interface ParseSummary {
  readings?: FileReading[]
  /** Of all the files, each heading once. */
  columns: ColumnView[]
  /** Of statements, by file. */
  heads?: Record<string, FileHead>
  /** What keeps a whole file from being read. Nothing is imported while there is one. */
  problems: Finding[]
  rejected: Finding[]
  rejectedCount: number
  warnings: Finding[]
}

/** All that is needed to find an import's rejected rows again. */
export interface Rejections {
  parse: ParseRequest
  /** Those that its files alone do not show. */
  ofShop: Finding[]
  /** Where to read each of its files, if not in its own place. */
  copies?: string[]
}

export type ParserTask =
  | ParseRequest
  | IdentifyRequest
  | RecordFileRequest
  | { kind: 'head'; file: string; dialCode: string }
  | { kind: 'rejected'; rejections: Rejections; file: string }

export type ParserMessage =
  | { type: 'identified'; identity: FileIdentity }
  | { type: 'head'; head: TemplateHead }
  | { type: 'records'; file: RecordFile }
  | { type: 'saved'; rows: number }
  | { type: 'failed'; failure: Failure }
  | { type: 'reading'; index: number }
  | { type: 'documents'; documents: Packed[] }
  | { type: 'done'; summary: ParseSummary }
