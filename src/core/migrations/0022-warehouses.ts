import type { Migration } from './migration'

export const warehouses: Migration = () => []
