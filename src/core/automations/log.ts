import { MANAGES, RUN_STATES, type Step } from '@shared/automations/rule'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, page } from '../engine/fields'
import type { Cause, Run } from './tables'

export interface RunView extends Omit<Run, 'steps' | 'cause' | 'details' | 'is_tested' | 'station_id'> {
  steps: Step[]
  /** The names of the rules whose actions led to it. */
  led_by: string[]
}

export const runPage = query({
  name: 'automations.runs',
  needs: MANAGES,
  reads: ['automation_runs', 'automations'],
  input: z.strictObject({
    id: Id.optional(),
    automation_id: Id.optional(),
    subject_id: Id.optional(),
    state: z.enum(RUN_STATES).optional(),
    ...page,
  }),
  async run(db, { offset, limit, ...filter }) {
    let chosen = db.selectFrom('automation_runs')
    for (const column of ['id', 'automation_id', 'subject_id', 'state'] as const) {
      const value = filter[column]
      if (value) chosen = chosen.where(column, '=', value)
    }
    const { total } = await chosen.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
    const runs = await chosen.selectAll().orderBy('sequence', 'desc').offset(offset).limit(limit).execute()
    const rules = await db.selectFrom('automations').select(['id', 'name']).execute()
    const rows = runs.map(
      ({ steps, cause, details: _details, is_tested: _tested, station_id: _station, ...run }): RunView => {
        const { chain }: Cause = JSON.parse(cause)
        const led_by = chain.flatMap((id) => rules.find((rule) => rule.id === id)?.name ?? [])
        return { ...run, steps: JSON.parse(steps), led_by }
      },
    )
    return { total, rows }
  },
})

/** What rules have told this user. */
export const noticePage = query({
  name: 'automations.notices',
  needs: 'staff',
  reads: ['automation_notices'],
  input: z.strictObject(page),
  async run(db, { offset, limit }, { actor }) {
    const own = db.selectFrom('automation_notices').where('user_id', '=', actor.id)
    const { total } = await own.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
    const rows = await own
      .selectAll()
      .orderBy('at', 'desc')
      .orderBy('id')
      .offset(offset)
      .limit(limit)
      .execute()
    return { total, rows }
  },
})
