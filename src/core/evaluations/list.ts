import { sum } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { EVALUATION_TABS, type EvaluationTab, LOW_RATING, RATINGS } from '@shared/evaluations'
import { Can } from '@shared/permissions'
import { sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Day, Id, page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { holdsWords } from '../engine/word-search'
import type { Db } from '../tables'
import { Rating } from './store'
import type { Evaluation } from './tables'

export interface EvaluationRow extends Omit<Evaluation, 'search_text'> {
  order_number: string | null
  replier_name: string | null
}

const IN_TAB = {
  all: sql<boolean>`is_removed = 0`,
  unanswered: sql<boolean>`is_removed = 0 and reply = ''`,
  low: sql<boolean>`is_removed = 0 and rating <= ${sql.lit(LOW_RATING)}`,
  removed: sql<boolean>`is_removed = 1`,
}

async function rowsOf(db: Db, evaluations: readonly Evaluation[]): Promise<EvaluationRow[]> {
  const orders = byId(
    await forKeys(
      evaluations.flatMap(({ order_id }) => order_id ?? []),
      (ids) => db.selectFrom('orders').select(['id', 'display_id']).where('id', 'in', ids),
    ),
  )
  const users = byId(await db.selectFrom('users').select(['id', 'name']).execute())
  return evaluations.map(({ search_text: _searchText, ...row }) => ({
    ...row,
    order_number: orders.get(row.order_id ?? '')?.display_id ?? null,
    replier_name: users.get(row.replied_by ?? '')?.name ?? null,
  }))
}

/** The average and the count of each rating are of all that the filter finds, whichever tab and rating are chosen. */
export const evaluationPage = query({
  name: 'evaluations.page',
  needs: Can.ManageOrders,
  reads: ['evaluations'],
  input: z.strictObject({
    ...z.object({ from: Day, to: Day, order_id: Id, source: z.int(), rating: Rating }).partial().shape,
    tab: z.enum(EVALUATION_TABS).default('all'),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { from, to, tab, rating, search, offset, limit, ...chosen }, context) {
    let found = db
      .selectFrom('evaluations')
      .where(holdsWords(search, context))
      .where((row) => row.and(chosen))
    if (from) found = found.where('business_date', '>=', from)
    if (to) found = found.where('business_date', '<=', to)
    const tallies = await found
      .select([
        'rating',
        ...EVALUATION_TABS.map((one) => sql<number>`count(case when ${IN_TAB[one]} then 1 end)`.as(one)),
      ])
      .groupBy('rating')
      .execute()
    const countOf = (one: EvaluationTab, stars?: number): number =>
      sum(tallies, (tally) => (tally.rating === (stars ?? tally.rating) ? tally[one] : 0))
    const shown = (rating ? found.where('rating', '=', rating) : found)
      .where(IN_TAB[tab])
      .selectAll()
      .orderBy('business_date', 'desc')
      .orderBy('rated_at', 'desc')
      .orderBy('id', 'desc')
    return {
      rows: await rowsOf(db, await shown.limit(limit).offset(offset).execute()),
      total: countOf(tab, rating),
      counts: EVALUATION_TABS.map((one) => ({ tab: one, count: countOf(one, rating) })),
      ratings: RATINGS.map((stars) => ({ rating: stars, count: countOf('all', stars) })),
      average: countOf('all') > 0 ? sum(tallies, (tally) => tally.rating * tally.all) / countOf('all') : null,
    }
  },
})

export const evaluationDetail = query({
  name: 'evaluations.detail',
  needs: Can.ManageOrders,
  reads: ['evaluations'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }) {
    const [row = null] = await rowsOf(
      db,
      await db.selectFrom('evaluations').selectAll().where('id', '=', id).execute(),
    )
    return row
  },
})
