export type CounterTables = Record<never, never>

export const COUNTER_TABLE_CLASSES = {} as const
