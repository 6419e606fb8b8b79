import type { Migration } from './migration'

export const customers: Migration = () => []
