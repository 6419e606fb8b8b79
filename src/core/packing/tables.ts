export type PackingTables = Record<never, never>

export const PACKING_TABLE_CLASSES = {} as const
