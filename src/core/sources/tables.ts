export type SourceTables = Record<never, never>

export const SOURCE_TABLE_CLASSES = {} as const
