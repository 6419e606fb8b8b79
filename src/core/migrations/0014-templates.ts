import type { Migration } from './migration'

export const templates: Migration = () => []
