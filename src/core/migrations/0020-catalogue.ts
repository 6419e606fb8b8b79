import type { Migration } from './migration'

export const catalogue: Migration = () => []
