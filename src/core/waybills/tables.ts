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
  commune_sort_codes: CommuneSortCode
}

export const WAYBILL_TABLE_CLASSES = {
  waybill_pages: 'shared',
  waybill_pictures: 'shared',
  commune_sort_codes: 'shared',
} as const
