import type { Migration } from './migration'

export const purchasing: Migration = () => []
