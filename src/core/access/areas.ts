import type { Actor } from '@shared/permissions'

/** A pattern is an entry's whole name, or the part before its dot. */
export function isAmong(name: string, patterns: readonly string[]): boolean {
  return patterns.includes(name) || patterns.includes(name.slice(0, name.indexOf('.')))
}

/** Money belongs to no warehouse: a statement or a book with some orders left out would simply be wrong. */
const MONEY = [
  'cashbook',
  'transactions',
  'debts',
  'openingBalances',
  'reconciliation',
  'bank',
  'payouts',
  'invoices',
]

/** The user as an entry sees them. */
export function actorFor(name: string, actor: Actor): Actor {
  return actor.warehouses && isAmong(name, MONEY) ? { ...actor, warehouses: undefined } : actor
}

export function isLimited(actor: Actor): boolean {
  return actor.warehouses !== undefined || actor.department !== undefined
}
