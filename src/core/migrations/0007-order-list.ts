import type { Migration } from './migration'

export const orderList: Migration = () => []
