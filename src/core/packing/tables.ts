import type { DeviceKind } from '@shared/scanning/scan'
import type { WeightUnit } from '@shared/scanning/weight'
import type { Stamp } from '../engine/context'

/**
 * Why an order cannot be packed. `closed` is one kept only for the record, or in a status unknown here.
 * `label_void` is one that changed after its label was printed.
 */
export type Obstacle = 'cancelled' | 'already_packed' | 'closed' | 'needs_unpacking' | 'label_void'

/** `changed` means that the pieces were not what the order held by then. */
export type PackingOutcome = 'packed' | 'changed' | Obstacle

/** A packer finished a parcel. Only the outcome `packed` sent it out. */
export interface Packing extends Stamp {
  id: string
  order_id: string
  outcome: PackingOutcome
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
  scanners: Scanner
}

export const PACKING_TABLE_CLASSES = {
  packings: 'shared',
  packing_overrides: 'shared',
  scanners: 'local',
} as const
