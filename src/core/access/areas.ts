import type { Actor } from '@shared/permissions'
import { kindsAbout } from '@shared/printing'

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

const MONEY_PAPERS = [...kindsAbout('voucher'), ...kindsAbout('statement'), ...kindsAbout('invoice')]

/** The user as an entry sees them. */
export function actorFor(name: string, input: unknown, actor: Actor): Actor {
  const { template } = input as { template?: string }
  const isMoney = isAmong(name, MONEY) || MONEY_PAPERS.some((paper) => paper === template)
  return actor.warehouses && isMoney ? { ...actor, warehouses: undefined } : actor
}

export function isLimited(actor: Actor): boolean {
  return actor.warehouses !== undefined || actor.department !== undefined
}
