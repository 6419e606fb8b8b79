export interface ApiToken {
  id: string
  name: string
  /** Whom its calls act as. */
  user_id: string
  /** A JSON list of `Scope`. */
  scopes: string
  /** SHA-256 is enough: a token is 256 random bits, so there is nothing to guess. */
  token_hash: string
  /** Its last four characters, by which people tell tokens apart. */
  ending: string
  created_by: string
  created_at: number
  expires_at: number
  revoked_at: number | null
  last_used_at: number | null
}

export interface ApiTokenTables {
  api_tokens: ApiToken
}

export const API_TOKEN_TABLE_CLASSES = { api_tokens: 'confidential' } as const
