import type { Migration } from './migration'

export const printers: Migration = () => []
