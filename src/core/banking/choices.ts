import { KEEPS_BANK } from '@shared/banking'
import { unique } from '@shared/collections'
import { rankMatches, searchText } from '@shared/search'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Code, Id, SignedAmount } from '../engine/fields'
import type { Session } from '../engine/session'
import { searchable } from '../engine/word-search'
import { findByReference, orderLabel } from '../orders/store'
import type { Db } from '../tables'
import { bookedFor, DaysApart } from './booked'
import { awaitingOrders } from './order-finder'
import { requireStandings } from './pay-orders'
import { IS_OPEN, requireLine } from './store'
import { awaitedRemittances, bookedOption, type Option, orderOptions } from './suggestions'
import type { BankLine } from './tables'

const MOST_CHOICES = 12
const MOST_CREDITS = 3
const NEWEST_LINES = 1000

function nearestTo<Item>(amount: number, items: readonly Item[], amountOf: (item: Item) => number): Item[] {
  return items.toSorted((a, b) => Math.abs(amountOf(a) - amount) - Math.abs(amountOf(b) - amount))
}

async function orderChoices(db: Db, line: BankLine, search: string, reader: Session): Promise<Option[]> {
  const awaiting = nearestTo(
    line.amount,
    line.amount > 0 ? await awaitingOrders(db) : [],
    (order) => order.cod,
  )
  const found = [
    ...(search ? await findByReference(db, search) : []),
    ...rankMatches(search, awaiting, (order) =>
      searchable(
        searchText([orderLabel(order), order.display_id, order.bill_full_name, order.bill_phone_number]),
        reader,
      ),
    ),
  ]
  const ids = unique(found.map((order) => order.id)).slice(0, MOST_CHOICES)
  return (await requireStandings(db, ids)).flatMap((standing) => orderOptions(line, standing))
}

/** What a person can pick for a line: an order, a remittance, or money that the cash book already has. */
const choices = query({
  name: 'bank.choices',
  needs: KEEPS_BANK,
  reads: ['orders', 'transactions', 'cod_statements', 'payouts'],
  input: z.strictObject({
    line_id: Id,
    among: z.enum(['orders', 'remittances', 'booked']),
    search: Code.default(''),
  }),
  async run(db, { line_id, among, search }, session) {
    const line = await requireLine(db, line_id)
    if (among === 'orders') return orderChoices(db, line, search, session)
    const options =
      among === 'booked'
        ? (await bookedFor(db, session.actor, [line], DaysApart.Sought))(line).map(bookedOption)
        : nearestTo(line.amount, await awaitedRemittances(db, session), (option) => option.amount)
    return rankMatches(search, options, (option) => searchable(searchText([option.label]), session)).slice(
      0,
      MOST_CHOICES,
    )
  },
})

/** The open lines that come nearest to what a statement or a payout awaits. */
const nearest = query({
  name: 'bank.nearest',
  needs: KEEPS_BANK,
  reads: ['bank_lines', 'transactions'],
  input: z.strictObject({ amount: SignedAmount }),
  async run(db, { amount }) {
    const lines = await db
      .selectFrom('bank_lines')
      .select(['id', 'day', 'amount', 'memo'])
      .where(IS_OPEN)
      .where('amount', amount < 0 ? '<' : '>', 0)
      .orderBy('day', 'desc')
      .limit(NEWEST_LINES)
      .execute()
    return nearestTo(amount, lines, (line) => line.amount).slice(0, MOST_CREDITS)
  },
})

export const choiceEntries = [choices, nearest]
