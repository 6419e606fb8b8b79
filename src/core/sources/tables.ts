export interface SourceTables {
  order_sources: {
    id: string
    /** The root that it hangs under. */
    source: number
    /** What an order from it has as its `account`. */
    page_id: string
    custom_id: string
    name: string
    parent_id: string | null
    /** A JSON list. */
    keyword_prefixes: string
    is_removed: number
  }
}

export const SOURCE_TABLE_CLASSES = { order_sources: 'shared' } as const
