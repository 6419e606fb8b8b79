import { applies, holds, type Values } from '@shared/automations/conditions'
import { showValue } from '@shared/automations/placeholders'
import { MANAGES, Rule, type Step } from '@shared/automations/rule'
import { createTranslator } from '@shared/translator'
import { sql } from 'kysely'
import { z } from 'zod'
import { command } from '../engine/entries'
import { text } from '../engine/fields'
import type { Db } from '../tables'
import { requireValid } from './choices'
import { type Performance, perform, subjectOf } from './perform'
import { sourceOf } from './subjects'
import { detailsOfMove } from './triggers'

const SAMPLES = 10

export interface Trial {
  id: string
  label: string
  /** For each condition: whether it holds, and the value that it met. */
  conditions: { holds: boolean; found: string }[]
  /** Null where the conditions do not hold. */
  steps: Step[] | null
}

/** As if the order's last change of status had just happened. */
async function detailsOf(tx: Db, { trigger }: Rule, orderId: string): Promise<Values> {
  if (trigger.type !== 'order_status') return {}
  const move = await tx
    .selectFrom('order_status_history')
    .select(['from_status', 'to_status'])
    .where('order_id', '=', orderId)
    .orderBy('id', 'desc')
    .executeTakeFirst()
  return move ? detailsOfMove(move) : {}
}

async function tryOn(tx: Db, performance: Performance): Promise<Trial[]> {
  const { automation, placeholders, translator } = performance
  const subject = await subjectOf(tx, performance)
  if (!subject) return []
  const { id, label, values } = subject
  const conditions = automation.rule.conditions.map((condition) => {
    const field = placeholders.find(({ key }) => key === condition.field)
    return {
      holds: holds(condition, values),
      found: field ? showValue(field, values[field.key], translator) : '',
    }
  })
  const steps = applies(automation.rule, values) ? await perform(tx, performance, subject) : null
  return [{ id, label, conditions, steps }]
}

/**
 * Really does a rule's actions on the newest subjects, and takes all of it back. So it shows what would be refused
 * too, and cannot drift apart from a real run.
 */
export const dryRun = command({
  name: 'automations.dryRun',
  kind: 'local',
  needs: MANAGES,
  input: z.strictObject({ rule: Rule, search: text(100).default('') }),
  async run(tx, { rule, search }, own) {
    const { shop, now, stationId } = own
    const context = { ...own, isAuthority: true }
    const { trigger } = rule
    const { placeholders } = await requireValid(tx, shop, rule)
    const translator = createTranslator(shop.language, shop)
    const ids = await sourceOf(trigger).samples(
      tx,
      { shop, now, trigger, wants: () => true },
      search,
      SAMPLES,
    )
    const automation = { id: context.newId(), name: rule.name, rule }
    const trials: Trial[] = []
    await sql`savepoint dry_run`.execute(tx)
    for (const subjectId of ids) {
      const runId = context.newId()
      const cause = { root: runId, chain: [] }
      const details = await detailsOf(tx, rule, subjectId)
      const shared = { context, translator, automation, placeholders, stationId }
      trials.push(...(await tryOn(tx, { ...shared, runId, subjectId, cause, details })))
    }
    await sql`rollback to savepoint dry_run`.execute(tx)
    return trials
  },
})
