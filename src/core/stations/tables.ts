/** What an invitation grants, and a station then has. */
export interface StoredRights {
  name: string
  /** A JSON list of the users that it may act for, or null for all of them. */
  user_ids: string | null
  holds_confidential: number
}

export interface StationTables {
  /** The computers that have joined the shop. A revoked one keeps its row, so that its prefix is never issued again. */
  stations: StoredRights & {
    id: string
    prefix: number
    enrolled_at: number
    revoked_at: number | null
  }
  /** By station. Only the authority has these. */
  station_keys: { id: string; key_hash: string; last_contact_at: number }
  /** By the hash of their secret. Only the authority has these. */
  station_invitations: StoredRights & { id: string; expires_at: number; station_id: string | null }
  /** Files that were uploaded to the authority, by the SHA-256 of their bytes. */
  contents: { id: string; media_type: string; base64: string }
}

export const STATION_TABLE_CLASSES = {
  stations: 'shared',
  station_keys: 'internal',
  station_invitations: 'internal',
  contents: 'internal',
} as const
