/** Hours between automatic backups. Zero turns them off. */
export const BACKUP_INTERVALS = [1, 4, 12, 24, 0] as const
export const KEPT_DAYS = [2, 7, 14, 30] as const
/** Kept whatever their day. */
export const KEPT_NEWEST = 3

/** What people should hear of, worst first. */
export const SHOP_WORRIES = ['damaged', 'diskLow', 'failing', 'overdue', 'synced', 'network'] as const
export type ShopWorry = (typeof SHOP_WORRIES)[number]
