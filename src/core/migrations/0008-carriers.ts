import type { Migration } from './migration'

export const carriers: Migration = () => []
