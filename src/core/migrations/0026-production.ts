import type { Migration } from './migration'

export const production: Migration = () => []
