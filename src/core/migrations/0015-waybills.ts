import type { Migration } from './migration'

export const waybills: Migration = () => []
