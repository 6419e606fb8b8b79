import type { Bars } from './picture'

// What the main process and the sealed page that reads PDFs have in common.

export const MAX_FILE_MEGABYTES = 100
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2 ** 20
/** Of one label that a carrier or marketplace sends. */
export const MAX_LABEL_BYTES = 2 * 2 ** 20
export const MAX_FILE_PAGES = 2000
export const MAX_LABEL_TEXT = 20_000
export const DOCUMENT_PATH = '/document.pdf'

export type Opening = { pages: number } | { problem: 'encrypted' | 'damaged' }

/** One label of a page, fitted to the paper. */
export interface ReadLabel {
  text: string
  barcodes: string[]
  /** Of the whole picture, set where it is black. */
  bits: Uint8Array
  bars: Bars[]
  /** A small JPEG as a `data:` address. */
  thumbnail: string
  /** One of its barcodes could not be read back from a 203 dpi printer's dots. */
  is_faint: boolean
}

export interface PdfReader {
  open(): Promise<Opening>
  /** The labels on a page, which is counted from 1. A blank page has none. */
  read(page: number): Promise<ReadLabel[]>
}
