import type { Migration } from './migration'

export const returns: Migration = () => []
