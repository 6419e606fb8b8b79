import type { Roster } from '@core/accounts/entries'
import { SIGN_IN_TABLES } from '@core/accounts/tables'
import type { AppEvent } from '@shared/app-events'
import { Refusal, refusal } from '@shared/failure'
import type { Endpoint } from '@shared/rpc'

export type RosterUser = Roster['users'][number]

/** Null where the folder has no shop yet. */
export async function readRoster(shop: Pick<Endpoint, 'call'>): Promise<Roster | null> {
  try {
    return (await shop.call('credentials.roster', {})) as Roster
  } catch (error) {
    if (error instanceof Refusal && error.failure.message_code === 'errors.noShop') return null
    throw error
  }
}

export function changesRoster(event: AppEvent): boolean {
  return event.type === 'changed' && SIGN_IN_TABLES.some((table) => event.tables.includes(table))
}

/** Whether none of the ways in that a user had has since been replaced or taken away. */
export function keepsSecrets(before: RosterUser, now: RosterUser): boolean {
  return before.marks.every((mark) => now.marks.includes(mark))
}

/** These check and store secrets for Sampan's own processes, and trust their caller. */
export function refuseInternalCall(name: unknown): void {
  if (typeof name !== 'string' || name.startsWith('credentials.')) {
    throw refusal('errors.unknownCall', { name: String(name) })
  }
}
