import { KEEPS_BANK } from '@shared/banking'
import type { Day } from '@shared/dates'
import { type SqlBool, sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Day as DayField, Id, NoInput, page, text } from '../engine/fields'
import { holdsWords } from '../engine/word-search'
import type { Db } from '../tables'
import { bankAccounts } from './known-lines'
import { IS_OPEN, OPEN_FLAG, UNACCOUNTED } from './store'
import { suggestionsFor } from './suggestions'

const TOTAL = sql<number>`coalesce(sum(amount), 0)`

const lines = query({
  name: 'bank.lines',
  needs: KEEPS_BANK,
  reads: ['bank_lines', 'transactions', 'orders', 'money_days', 'cod_statements', 'payouts'],
  input: z.strictObject({
    account_id: Id.optional(),
    show: z.enum(['open', 'done', 'all']).default('all'),
    search: text(200).default(''),
    from: DayField.optional(),
    to: DayField.optional(),
    has_suggestions: z.boolean().default(false),
    ...page,
  }),
  async run(db, { account_id, show, search, from, to, has_suggestions, offset, limit }, session) {
    let found = db.selectFrom('bank_lines')
    if (account_id) found = found.where('account_id', '=', account_id)
    if (from) found = found.where('day', '>=', from)
    if (to) found = found.where('day', '<=', to)
    found = found.where(holdsWords(search.replace(/(?<=\d)[.,](?=\d{3}\b)/g, ''), session))
    const counted = sql<number>`count(*)`
    const { open } = await found.where(IS_OPEN).select(counted.as('open')).executeTakeFirstOrThrow()
    const { all } = await found.select(counted.as('all')).executeTakeFirstOrThrow()
    if (show !== 'all') found = found.where(show === 'open' ? IS_OPEN : sql<SqlBool>`not ${IS_OPEN}`)
    const direction = show === 'open' ? 'asc' : 'desc'
    const stored = await found
      .innerJoin('money_accounts as account', 'account.id', 'account_id')
      .selectAll('bank_lines')
      .select([OPEN_FLAG, 'account.name as account_name', 'account.type as account_type'])
      .orderBy('day', direction)
      .orderBy('sequence', direction)
      .offset(offset)
      .limit(limit)
      .execute()
    const suggest = await suggestionsFor(
      db,
      session,
      stored.filter((line) => has_suggestions && line.is_open),
    )
    const rows = stored.map((line, index) => ({
      ...line,
      ...(line.is_open ? UNACCOUNTED : {}),
      place: offset + index,
      suggestions: line.is_open ? suggest(line) : [],
    }))
    return { rows, total: { open, all, done: all - open }[show], open, all }
  },
})

/** The bank's last balance beside the cash book's at the end of that day. */
export interface Balances {
  day: Day
  statement: number
  book: number
  /** The lines up to that day that are not accounted for yet. */
  open: number
}

async function balancesOf(db: Db, accountId: string): Promise<Balances | null> {
  const ofAccount = db.selectFrom('bank_lines').where('account_id', '=', accountId)
  const last = await ofAccount
    .select(['day', 'balance'])
    .where('balance', 'is not', null)
    .orderBy('day', 'desc')
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirst()
  if (!last) return null
  const { open } = await ofAccount
    .select(TOTAL.as('open'))
    .where(IS_OPEN)
    .where('day', '<=', last.day)
    .executeTakeFirstOrThrow()
  const { book } = await db
    .selectFrom('money_days')
    .select(sql<number>`coalesce(sum(money_in - money_out), 0)`.as('book'))
    .where('account_id', '=', accountId)
    .where('business_date', '<=', last.day)
    .executeTakeFirstOrThrow()
  return { day: last.day, statement: last.balance ?? 0, book, open }
}

const accounts = query({
  name: 'bank.accounts',
  needs: KEEPS_BANK,
  reads: ['money_accounts', 'money_days', 'bank_lines'],
  input: NoInput,
  async run(db) {
    const all = await bankAccounts(db)
    return Promise.all(
      all.map(async ({ id, name, type }) => ({ id, name, type, balances: await balancesOf(db, id) })),
    )
  },
})

export const listEntries = [lines, accounts]
