import type { Day } from '@shared/dates'
import type { LoggedRefusal, OverrideReason, ParkReason } from '@shared/packing'
import type { DeviceKind } from '@shared/scanning/scan'
import type { WeightUnit } from '@shared/scanning/weight'
import type { Stamp } from '../engine/context'

/**
 * Why an order cannot be packed. `closed` is one kept only for the record, or in a status unknown here.
 * `label_void` is one that changed after its label was printed.
 */
export type Obstacle =
  | 'cancelled'
  | 'already_packed'
  | 'closed'
  | 'no_goods'
  | 'needs_unpacking'
  | 'label_void'
  | 'no_waybill'
  | 'at_partner'

/** `changed` means that the pieces were not what the order held by then. */
export type PackingOutcome = 'packed' | 'changed' | Obstacle

/** A packer finished a parcel. Only the outcome `packed` sent it out. */
export interface Packing extends Stamp {
  id: string
  order_id: string
  outcome: PackingOutcome
  /** Who stood at the bench. `user_id` is who was using Sampan there. */
  packer_id: string
  station_id: string | null
  weight_grams: number | null
  weighed_by: 'scale' | 'hand' | null
}

/** `counted`: one was scanned and the rest counted or measured. `ticked`: none was scanned. */
export const PIECE_METHODS = ['scanned', 'counted', 'ticked'] as const
export type PieceMethod = (typeof PIECE_METHODS)[number]

/** Pieces that went into a parcel on the packer's word. */
export interface PackingOverride {
  id: string
  packing_id: string
  variation_id: string
  quantity_milli: number
  method: Exclude<PieceMethod, 'scanned'>
  reason: OverrideReason | null
}

/** Pieces whose GS1 code gave a lot or an expiry. */
interface PackingLot {
  id: string
  packing_id: string
  variation_id: string
  lot: string | null
  expires_on: Day | null
  quantity_milli: number
}

/** Its id is its order's, so an order has one holder. All that a packer holds is their batch. */
interface PackingClaim {
  id: string
  packer_id: string
  at: number
}

/** What happened to an order on its way to a parcel. `labelled`: its label was printed with its batch. */
export interface PackingEvent extends Stamp {
  id: string
  kind: 'claimed' | 'labelled' | 'released' | 'taken_over' | 'parked' | 'counted' | 'refused'
  /** Null for a scan that was refused while no order was open. */
  order_id: string | null
  variation_id: string | null
  reason: ParkReason | LoggedRefusal | null
  packer_id: string
  /** Who held the order before it was released or taken over. */
  former_packer_id: string | null
}

/** A request to count one variation in one warehouse. It is open until `counted_at`. */
interface CountTask {
  id: string
  variation_id: string
  warehouse_id: string
  reason: ParkReason
  asked_by: string
  asked_at: number
  counted_by: string | null
  counted_at: number | null
  expected_milli: number | null
  counted_milli: number | null
}

/** A serial scanner or scale of this station. Its USB ids find it again in another socket. */
export interface Scanner {
  id: string
  path: string
  baud_rate: number
  kind: DeviceKind
  /** What a scale means by a number with no unit. */
  unit: WeightUnit
  vendor_id: string | null
  product_id: string | null
  serial_number: string | null
}

export interface PackingTables {
  packings: Packing
  packing_overrides: PackingOverride
  packing_lots: PackingLot
  packing_claims: PackingClaim
  packing_events: PackingEvent
  count_tasks: CountTask
  /** By the order's id. */
  parked_orders: { id: string; count_task_id: string }
  /** This station's choices, each as JSON. */
  packing_settings: { id: string; value: string }
  /** A half-packed box as JSON, by its order's id. */
  packing_drafts: { id: string; is_open: number; contents: string }
  /** A JPEG, by its packing's id. `position` counts the station's photos. */
  packing_photos: { id: string; position: number; base64: string }
  scanners: Scanner
}

export const PACKING_TABLE_CLASSES = {
  packings: 'shared',
  packing_overrides: 'shared',
  packing_lots: 'shared',
  packing_claims: 'shared',
  packing_events: 'shared',
  count_tasks: 'shared',
  parked_orders: 'shared',
  packing_settings: 'local',
  packing_drafts: 'local',
  packing_photos: 'local',
  scanners: 'local',
} as const
