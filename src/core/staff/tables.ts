import type { Generated } from 'kysely'

export interface StaffTables {
  users: {
    id: string
    name: string
    is_owner: number
    is_admin: number
    is_active: number
    /** A JSON list of keys: the 57 bits of a mask overflow a JavaScript number. */
    permissions: string
    /** The profile whose permissions the row repeats, and follows when they change. */
    profile_id: Generated<string | null>
    /** JSON: `WarehouseRights`. */
    warehouses: Generated<string>
    /** JSON: hours of their own, in place of their department's. */
    work_time: Generated<string | null>
  }
  /** A shop's own profiles, and the ready-made ones that it has changed. */
  profiles: {
    id: string
    name: string
    is_admin: number
    /** A JSON list of keys. */
    permissions: string
  }
  work_shifts: {
    id: string
    name: string
    /** As `08:00`, on the shop's clock. A shift that does not end after it starts runs past midnight. */
    starts_at: string
    ends_at: string
    /** A JSON list of the days on which it starts, from 0 for Sunday. */
    weekdays: string
    /** A JSON list. */
    user_ids: string
  }
  /** A user is in at most one team of each kind. */
  teams: {
    id: string
    kind: 'sale_group' | 'department'
    name: string
    /** A JSON list. */
    user_ids: string
    /** JSON: a department's `DepartmentLimits`, if it limits anything. */
    limits: Generated<string | null>
  }
}
