import type { Migration } from './migration'

export const printing: Migration = () => []
