import type { HandoverStatus } from '@shared/handover'
import type { Stamp } from '../engine/context'

/** One pickup by one carrier. */
export interface Handover extends Stamp {
  id: string
  display_id: string
  /** Null for a carrier that is known only by the name that a file gave, or for none. */
  partner_id: number | null
  carrier_name: string
  status: HandoverStatus
  is_recounting: number
  driver_name: string
  driver_phone: string
  note: string
  handed_at: number | null
  handed_by: string | null
  /** When it was signed, or cancelled. */
  closed_at: number | null
  closed_by: string | null
  cancel_reason: string
}

/** One scanned box. */
export interface HandoverBox extends Stamp {
  id: string
  handover_id: string
  order_id: string
  tracking: string | null
  /** The whole order's COD when it left, on each of its boxes. */
  cod: number
  /** In the last recount it was scanned again, or found in the pile without being on the list. */
  recount: 'seen' | 'added' | null
}

export interface HandoverTables {
  handovers: Handover
  handover_boxes: HandoverBox
  /** A sealed parcel was opened. `is_scanned` if each piece was scanned on its way back to the shelf. */
  unpackings: Stamp & { id: string; order_id: string; is_scanned: number }
}

export const HANDOVER_TABLE_CLASSES = {
  handovers: 'shared',
  handover_boxes: 'shared',
  unpackings: 'shared',
} as const
