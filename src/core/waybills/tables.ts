import type { Stamp } from '../engine/context'

/** One page of a carrier's or marketplace's label. */
export interface WaybillPage extends Stamp {
  id: string
  order_id: string
  /** Of its picture. */
  digest: string
  position: number
  tracking: string | null
  /** Of the order as it was when the page was stored. */
  fingerprint: string
  /** The name of the file or the carrier that it came from. */
  origin: string
  /** It was replaced or removed, and is remembered so that dropping its file again does not bring it back. */
  is_retired: number
}

/** A label as a carrier or marketplace sent it, until a desktop has drawn it as a waybill's pages. */
export interface WaybillFile {
  id: string
  order_id: string
  tracking: string
  origin: string
  media: 'pdf' | 'html'
  /** Of the content, which a newer label of the same parcel may replace while it is being drawn. */
  digest: string
  /** Of the order that the label describes. */
  fingerprint: string
  /** In base64. */
  content: string
}

export interface CommuneSortCode {
  /** The commune's id in the bundled lists. */
  id: string
  code: string
  /** The commune and what it lies in, as an address ends. */
  place: string
  place_key: string
}

export interface WaybillTables {
  waybill_pages: WaybillPage
  /** `id` is the page's; `bars` is a JSON list of `Bars`. */
  waybill_pictures: { id: string; stored_at: number; bars: string; png: string }
  waybill_files: WaybillFile
  commune_sort_codes: CommuneSortCode
}

export const WAYBILL_TABLE_CLASSES = {
  waybill_pages: 'shared',
  waybill_pictures: 'shared',
  waybill_files: 'shared',
  commune_sort_codes: 'shared',
} as const
