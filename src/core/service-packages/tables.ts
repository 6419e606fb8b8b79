import type { Stamp } from '../engine/context'

/** An entry of the ledger of sessions: 1 for one that was used, and −1 where that was undone. */
export interface SessionEntry extends Stamp {
  id: string
  order_id: string
  order_item_id: string
  change: number
  undoes_id: string | null
  /** The user who gave the service. */
  served_by: string
  note: string
}

export interface ServicePackageTables {
  /** By the id of a service's variation. `valid_days` is 0 for a package that never runs out. */
  service_packages: { id: string; valid_days: number }
  service_sessions: SessionEntry
}

export const SERVICE_PACKAGE_TABLE_CLASSES = {
  service_packages: 'shared',
  service_sessions: 'shared',
} as const
