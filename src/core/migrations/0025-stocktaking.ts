import type { Migration } from './migration'

export const stocktaking: Migration = () => []
