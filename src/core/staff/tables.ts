export interface StaffTables {
  users: {
    id: string
    name: string
    is_owner: number
    is_admin: number
    is_active: number
    /** A JSON list of keys: the 57 bits of a mask overflow a JavaScript number. */
    permissions: string
  }
}
