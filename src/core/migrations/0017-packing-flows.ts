import type { Migration } from './migration'

export const packingFlows: Migration = () => []
