import { sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import type { Day } from '@shared/dates'
import { reverseSales } from '../books/ledger'
import type { CostEntry } from '../costing/tables'
import { postDebts } from '../debts/ledger'
import type { CommandContext } from '../engine/context'
import { forKeys } from '../engine/rows'
import { LotBook } from '../lots/book'
import { lotsOf } from '../lots/store'
import type { LotMovement } from '../lots/tables'
import { postMoney } from '../money/ledger'
import { reversing } from '../rewards/ledger'
import { reverseShares } from '../rewards/periods'
import { postMovements } from '../stock/ledger'
import type { StockMovement } from '../stock/tables'
import type { Db, TableName } from '../tables'

/** Posts the opposite of some entries. `note` says why, where the ledger has room for it. */
type Reversal = (tx: Db, context: CommandContext, ids: string[], note: string) => Promise<void>

function newestFirst<Entry extends { id: string }>(entries: Entry[]): Entry[] {
  return entries.sort((one, other) => (one.id < other.id ? 1 : -1))
}

function oppositesByDay<Entry extends { id: string; amount: number; business_date: Day }>(
  entries: Entry[],
): Map<Day, Entry[]> {
  const opposites = newestFirst(entries).map((entry) => ({ ...entry, amount: -entry.amount }))
  return Map.groupBy(opposites, (entry) => entry.business_date)
}

export async function stockMovements(db: Db, ids: string[]): Promise<StockMovement[]> {
  return newestFirst(
    await forKeys(ids, (some) => db.selectFrom('stock_movements').selectAll().where('id', 'in', some)),
  )
}

export async function lotMovements(db: Db, ids: string[]): Promise<LotMovement[]> {
  return newestFirst(
    await forKeys(ids, (some) => db.selectFrom('lot_movements').selectAll().where('id', 'in', some)),
  )
}

/** The costs that were stated outright. All others follow from the goods that moved. */
export async function statedCosts(db: Db, ids: string[]): Promise<CostEntry[]> {
  const entries = await forKeys(ids, (some) =>
    db.selectFrom('cost_entries').selectAll().where('id', 'in', some),
  )
  return newestFirst(entries.filter(({ movement_id, line_id }) => movement_id === null && line_id === null))
}

/** Lots and costs follow, as they do when a document is cancelled. */
const reverseStock: Reversal = async (tx, context, ids, note) => {
  const drafts = (await stockMovements(tx, ids)).map((movement) => ({
    ...movement,
    on_hand_milli: 0 - movement.on_hand_milli,
    reserved_milli: 0 - movement.reserved_milli,
    document_status: null,
    note,
  }))
  await postMovements(tx, context, drafts)
}

/** Stock that was already there leaves the lots that it was put into. */
const reverseSorting: Reversal = async (tx, context, ids) => {
  const sortings = (await lotMovements(tx, ids)).filter(({ movement_id }) => movement_id === null)
  const named = byId(
    await forKeys(
      sortings.map(({ lot_id }) => lot_id),
      (some) => tx.selectFrom('lots').selectAll().where('id', 'in', some),
    ),
  )
  const variationIds = [...named.values()].map((lot) => lot.variation_id)
  const book = await LotBook.open(tx, context, await lotsOf(tx, variationIds))
  for (const { lot_id, warehouse_id, on_hand_milli, line_id, trail_id } of sortings) {
    const { variation_id } = present(named.get(lot_id))
    book.post({ variation_id, warehouse_id }, lot_id, -on_hand_milli, {
      movement_id: null,
      line_id,
      trail_id,
    })
  }
  await book.save(tx)
  // An empty balance would tell the next file that the lot has had its quantity.
  const firstFilled = sortings.filter((entry) => entry.on_hand_after_milli === entry.on_hand_milli)
  await forKeys(
    firstFilled.map(({ lot_id, warehouse_id }) => `${lot_id}:${warehouse_id}`),
    (some) => tx.deleteFrom('lot_levels').where('id', 'in', some).where('on_hand_milli', '=', 0),
  )
}

const reverseStatedCosts: Reversal = async (tx, context, ids) => {
  for (const { variation_id, unit_cost_before } of await statedCosts(tx, ids))
    context.emit({ type: 'cost.stated', variation_id, unit_cost: unit_cost_before })
}

// Money and debts are reversed on their own day, or else on the first day that is still open.

const reverseMoney: Reversal = async (tx, context, ids) => {
  const entries = await forKeys(ids, (some) =>
    tx.selectFrom('money_entries').selectAll().where('id', 'in', some),
  )
  for (const [day, opposites] of oppositesByDay(entries)) await postMoney(tx, context, opposites, day)
}

const reverseDebts: Reversal = async (tx, context, ids) => {
  const entries = await forKeys(ids, (some) =>
    tx.selectFrom('debt_entries').selectAll().where('id', 'in', some),
  )
  const drafts = entries.map((entry) => ({ ...entry, document_status: null }))
  for (const [day, opposites] of oppositesByDay(drafts)) await postDebts(tx, context, opposites, day)
}

/** The append-only tables, in the order in which they are reversed. An undo never deletes from them. */
export const LEDGERS: readonly [TableName, Reversal][] = [
  ['lot_movements', reverseSorting],
  ['stock_movements', reverseStock],
  ['cost_entries', reverseStatedCosts],
  ['money_entries', reverseMoney],
  ['debt_entries', reverseDebts],
  ['sale_entries', reverseSales],
  ['point_entries', reversing('point_entries')],
  ['commission_entries', reversing('commission_entries')],
  ['commission_sales', reverseShares],
]

/** They move with their ledgers, so the journal passes over them. */
export const BALANCES: readonly TableName[] = [
  'stock_levels',
  'lot_levels',
  'variation_costs',
  'money_accounts',
  'money_days',
  'debt_items',
  'invoice_dues',
]

export function isLedger(table: TableName): boolean {
  return LEDGERS.some(([ledger]) => ledger === table)
}

export function totalOnHand(entries: readonly { on_hand_milli: number }[]): number {
  return sum(entries, (entry) => entry.on_hand_milli)
}
