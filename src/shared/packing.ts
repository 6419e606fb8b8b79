/** Why a piece went into a parcel without its own scan. `in_bulk` is the rest of a carton, or a measured length. */
export const OVERRIDE_REASONS = ['missing_tag', 'unreadable_tag', 'in_bulk', 'typed_code'] as const
export type OverrideReason = (typeof OVERRIDE_REASONS)[number]

/** Why an order cannot be finished. Each means that the books may be wrong about the shelf. */
export const PARK_REASONS = ['empty_shelf', 'damaged', 'expired'] as const
export type ParkReason = (typeof PARK_REASONS)[number]

/** The refused scans that are logged: those that kept a wrong piece or parcel from leaving. */
export const LOGGED_REFUSALS = [
  'wrong_piece',
  'surplus',
  'expired',
  'unknown',
  'cancelled',
  'already_packed',
  'label_void',
  'label_old',
] as const
export type LoggedRefusal = (typeof LOGGED_REFUSALS)[number]

export const MAX_BATCH_ORDERS = 200
export const MAX_PARCEL_GRAMS = 1_000_000
/** Of a photo as it is stored, in base64. */
export const MAX_PHOTO_LENGTH = 200_000
/** A longer time between two parcels is a break, and does not count against a packer's pace. */
export const BREAK_MINUTES = 10
export const PACE_FIGURES = ['parcels', 'minutes', 'per_hour', 'overrides', 'refusals'] as const
