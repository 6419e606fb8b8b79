import type { Day } from '@shared/dates'
import type { DocumentKind } from '@shared/document-number'
import type { Actor } from '@shared/permissions'
import type { ShopEvent } from '../events'
import type { Shop } from '../shop/tables'

/** Everything about one command that is logged, and enough to run it again with the same outcome. */
export interface Envelope {
  id: string
  station_id: string
  sequence: number
  user_id: string
  name: string
  version: number
  at: number
  business_date: Day
  input: unknown
  /** The numbers that the sending station gave to the command's documents, by document id. */
  numbers: Record<string, string>
}

/** A handler's only source of time, ids and numbers. */
export interface CommandContext {
  shop: Shop
  actor: Actor
  /** The station that sent the command, wherever it is being run. */
  stationId: string
  now: number
  businessDate: Day
  /** False in a replay, which must queue no prints and no outside calls. */
  isFirstRun: boolean
  newId(): string
  documentNumber(kind: DocumentKind, documentId: string): string
  /** Tells higher features what happened. They react after the handler, in the same transaction. */
  emit(event: ShopEvent): void
}

export interface Stamp {
  user_id: string
  at: number
  business_date: Day
}

/** Who and when, as every ledger row records them. */
export function stamp(context: CommandContext): Stamp {
  return { user_id: context.actor.id, at: context.now, business_date: context.businessDate }
}
