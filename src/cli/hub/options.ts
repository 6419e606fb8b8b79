import type { Station } from '@core/stations/store'
import type { Translator } from '@shared/translator'

export interface ServeOptions {
  database?: string
  host?: string
  port?: number
  cert?: string
  key?: string
  trustProxy?: string
}

export interface ShopOptions {
  database?: string
  shop?: string
}

export interface InviteOptions extends ShopOptions {
  host?: string
  port?: number
  name?: string
  users?: string[]
  confidential: boolean
  hours?: number
}

export interface InviteTerms extends Pick<InviteOptions, 'host' | 'port' | 'name' | 'hours'> {
  user_ids?: string[]
  holds_confidential: boolean
}

/** A shop whose stations can be managed: the one in `--data`, or one in PostgreSQL. */
export interface ManagedShop {
  translator: Translator
  print(value: unknown, text: () => string): void
  call(
    name: 'stations.update' | 'stations.revoke',
    input: { id: string; holds_confidential?: boolean },
  ): Promise<unknown>
  users(): Promise<{ id: string; name: string }[]>
  stations(): Promise<(Station & { last_contact_at: number | null })[]>
  invite(terms: InviteTerms): Promise<{ invite: string; expires_at: number }>
}
