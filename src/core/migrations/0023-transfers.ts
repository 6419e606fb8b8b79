import type { Migration } from './migration'

export const transfers: Migration = () => [
  'create index return_items_damaged on return_items (return_id) where damaged_milli > 0',
]
