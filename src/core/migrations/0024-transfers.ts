import type { Migration } from './migration'

export const transfers: Migration = () => []
