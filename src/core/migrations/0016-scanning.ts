import type { Migration } from './migration'

export const scanning: Migration = () => []
