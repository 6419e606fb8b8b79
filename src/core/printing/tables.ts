export type PrintingTables = Record<never, never>

export const PRINTING_TABLE_CLASSES = {} as const
