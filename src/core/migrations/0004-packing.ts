import type { Migration } from './migration'

export const packing: Migration = () => []
