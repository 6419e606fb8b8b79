import { byId } from '@shared/collections'
import { sql } from 'kysely'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

export interface LineOutflow {
  id: string
  /** What has left on the line and not come in again, and what that cost. */
  away_milli: number
  away_value: number
  /** All that has left on it. */
  left_milli: number
  left_value: number
}

/** By line, for those that have moved goods. Only for a user who may see costs. */
export async function lineOutflows(db: Db, lineIds: readonly string[]): Promise<Map<string, LineOutflow>> {
  return byId(
    await forKeys(lineIds, (ids) =>
      db
        .selectFrom('cost_entries')
        .select([
          sql<string>`line_id`.as('id'),
          sql<number>`-sum(quantity_milli)`.as('away_milli'),
          sql<number>`-sum(value)`.as('away_value'),
          sql<number>`-sum(case when quantity_milli < 0 then quantity_milli else 0 end)`.as('left_milli'),
          sql<number>`-sum(case when quantity_milli < 0 then value else 0 end)`.as('left_value'),
        ])
        .where('line_id', 'in', ids)
        .groupBy('line_id'),
    ),
  )
}
