export type CarrierTables = Record<never, never>

export const CARRIER_TABLE_CLASSES = {} as const
