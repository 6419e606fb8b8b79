import type { Migration } from './migration'

export const handover: Migration = () => []
