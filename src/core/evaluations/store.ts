import { businessDate } from '@shared/dates'
import { searchText } from '@shared/search'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { says, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import type { Evaluation } from './tables'

const NOT_A_RATING = says('evaluations.errors.notARating')
export const Rating = z.int(NOT_A_RATING).min(1, NOT_A_RATING).max(5, NOT_A_RATING)
export const Words = text(5000)

export type EvaluationFacts = Omit<Evaluation, 'business_date' | 'search_text'>

export const BLANK_EVALUATION = {
  custom_id: null,
  source: null,
  order_id: null,
  order_code: '',
  variation_id: null,
  product_name: '',
  buyer_name: '',
  comment: '',
  reply: '',
  replied_by: null,
  replied_at: null,
  is_removed: 0,
} satisfies Partial<EvaluationFacts>

export function findEvaluation(db: Db, id: string): Promise<Evaluation | undefined> {
  return db.selectFrom('evaluations').selectAll().where('id', '=', id).executeTakeFirst()
}

export function saveEvaluation(tx: Db, { shop }: CommandContext, facts: EvaluationFacts): Promise<void> {
  const { order_code, product_name, buyer_name, comment, reply, rated_at } = facts
  const search_text = searchText([order_code, product_name, buyer_name, comment, reply])
  return saveRows(tx, 'evaluations', [
    { ...facts, business_date: businessDate(rated_at, shop.timezone), search_text },
  ])
}
