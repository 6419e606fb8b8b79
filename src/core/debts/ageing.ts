import { sum } from '@shared/arithmetic'
import { addDays, businessDate, type Day } from '@shared/dates'
import { AGE_LIMITS, ANY_DEBTS, DebtType, maySeeDebts, PARTY_KINDS, type Party } from '@shared/debts'
import { rankMatches, searchText } from '@shared/search'
import { sql } from 'kysely'
import { z } from 'zod'
import { type QueryContext, query } from '../engine/entries'
import { page, text } from '../engine/fields'
import { searchable } from '../engine/word-search'
import type { Db } from '../tables'
import { describeParties, type PartyCard } from './parties'

interface Figures {
  receivable: number
  /** Positive. */
  payable: number
  /** Receivable less payable, by the bands of `AGE_LIMITS` and then all that is older. */
  ages: number[]
  count: number
}

export interface PartyRow extends Party, PartyCard, Figures {
  id: string
  balance: number
}

const Listing = z.strictObject({
  party_kind: z.enum(PARTY_KINDS).optional(),
  type: z.enum(DebtType).optional(),
  search: text(200).default(''),
  ...page,
})

type Summed = Party & Omit<Figures, 'ages'> & Record<`within_${number}`, number>

async function sumByParty(
  db: Db,
  { party_kind, type }: z.output<typeof Listing>,
  { actor }: QueryContext,
  today: Day,
): Promise<(Party & Figures)[]> {
  const kinds = PARTY_KINDS.filter((kind) => kind === (party_kind ?? kind) && maySeeDebts(actor, kind))
  const within = AGE_LIMITS.map(
    (days) =>
      sql`sum(case when since >= ${addDays(today, -days)} then balance else 0 end) as ${sql.ref(`within_${days}`)}`,
  )
  const ofType =
    type === undefined ? sql`` : sql`and balance * ${sql.lit(type === DebtType.Receivable ? 1 : -1)} > 0`
  const { rows } = await sql<Summed>`
    select party_kind, party_id, count(*) as count, ${sql.join(within)},
      sum(case when balance > 0 then balance else 0 end) as receivable,
      sum(case when balance < 0 then -balance else 0 end) as payable
    from debt_items where party_kind in (${sql.join(['', ...kinds])}) ${ofType}
    group by party_kind, party_id order by sum(abs(balance)) desc, party_kind, party_id`.execute(db)
  return rows.map((row) => {
    const { party_kind, party_id, count, receivable, payable } = row
    const running = [...AGE_LIMITS.map((days) => row[`within_${days}`] ?? 0), receivable - payable]
    const ages = running.map((amount, band) => amount - (running[band - 1] ?? 0))
    return { party_kind, party_id, count, receivable, payable, ages }
  })
}

/** Everyone with an open debt, the largest first. */
export const parties = query({
  name: 'debts.parties',
  needs: ANY_DEBTS,
  reads: ['debt_items', 'customers', 'suppliers'],
  input: Listing,
  async run(db, listing, context) {
    const { search, offset, limit } = listing
    const all = await sumByParty(db, listing, context, businessDate(context.now, context.shop.timezone))
    const cardOf = await describeParties(db, context.shop, search ? all : all.slice(offset, offset + limit))
    const found = rankMatches(search, all, (party) =>
      searchable(searchText([cardOf(party).name, cardOf(party).phone]), context),
    )
    const rows = found.slice(offset, offset + limit).map(
      (party): PartyRow => ({
        id: `${party.party_kind}:${party.party_id}`,
        ...party,
        ...cardOf(party),
        balance: party.receivable - party.payable,
      }),
    )
    return {
      rows,
      total: found.length,
      receivable: sum(found, (party) => party.receivable),
      payable: sum(found, (party) => party.payable),
    }
  },
})
