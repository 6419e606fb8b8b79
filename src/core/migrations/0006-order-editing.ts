import type { Migration } from './migration'

export const orderEditing: Migration = () => []
