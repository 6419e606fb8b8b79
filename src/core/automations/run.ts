import { applies, type Field } from '@shared/automations/conditions'
import type { Step } from '@shared/automations/rule'
import { lastTime, nextTime } from '@shared/automations/schedule'
import { byId } from '@shared/collections'
import { DAY_MS, formatDay } from '@shared/dates'
import { refusal } from '@shared/failure'
import { createTranslator } from '@shared/translator'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { forKeys, saveRows } from '../engine/rows'
import { attempt } from '../sync/attempt'
import type { Db } from '../tables'
import { type Performance, perform, subjectOf } from './perform'
import { queueRuns } from './queue'
import { type Automation, activeAutomations, markId, requireAutomation } from './store'
import { vocabularyOf } from './subjects'
import { dayAt } from './subjects/day'
import type { Run, RunReason } from './tables'

/** Few, so that a scan or a sale never waits long behind an import's runs. */
const RUNS_AT_ONCE = 20
const LOG_KEPT_MS = 90 * DAY_MS
const WORD_KEPT_MS = 30 * DAY_MS
const PRUNED_AT_ONCE = 200

type Ending = Pick<Run, 'state' | 'reason'> & { steps: Step[] }
type Preparing = (automation: Automation, run: Run) => Promise<Performance>

/** What the runs of one command share is worked out once. */
function preparing(tx: Db, context: CommandContext): Preparing {
  const { shop } = context
  const translator = createTranslator(shop.language, shop)
  const known = new Map<string, Field[]>()
  return async (automation, run) => {
    const { trigger } = automation.rule
    const placeholders =
      known.get(automation.id) ?? (await vocabularyOf(tx, { shop, trigger, translator })).placeholders
    known.set(automation.id, placeholders)
    return {
      context,
      translator,
      automation,
      placeholders,
      runId: run.id,
      subjectId: run.subject_id,
      stationId: run.station_id,
      details: JSON.parse(run.details),
      cause: JSON.parse(run.cause),
    }
  }
}

function endingOf(steps: Step[]): Ending {
  return { state: steps.some(({ outcome }) => outcome === 'failed') ? 'failed' : 'done', reason: null, steps }
}

async function carryOut(
  tx: Db,
  run: Run,
  automation: Automation | undefined,
  prepare: Preparing,
): Promise<Ending> {
  const skipped = (reason: RunReason): Ending => ({ state: 'skipped', reason, steps: [] })
  if (!automation) return skipped('turnedOff')
  const { rule } = automation
  const performance = await prepare(automation, run)
  const subject = await subjectOf(tx, performance)
  if (!subject) return skipped('gone')
  if (!run.is_tested && !applies(rule, subject.values)) return skipped('conditions')
  if (rule.is_once) {
    const id = markId(automation.id, subject.id)
    if (await tx.selectFrom('automation_marks').select('id').where('id', '=', id).executeTakeFirst())
      return skipped('ranBefore')
    await saveRows(tx, 'automation_marks', [{ id, automation_id: automation.id }])
  }
  return endingOf(await perform(tx, performance, subject))
}

async function end(tx: Db, id: string, { steps, ...ending }: Ending, now: number): Promise<void> {
  await tx
    .updateTable('automation_runs')
    .set({ ...ending, steps: JSON.stringify(steps), due_at: null, ended_at: now })
    .where('id', '=', id)
    .execute()
}

/** Of the times that passed while the shop was closed, only the latest runs. */
async function queueTimed(
  tx: Db,
  context: CommandContext,
  automations: readonly Automation[],
): Promise<number> {
  const { now, shop } = context
  const due = automations.filter(({ next_at }) => next_at !== null && next_at <= now)
  for (const automation of due) {
    const { trigger } = automation.rule
    if (trigger.type !== 'time') continue
    const time = lastTime(trigger, now, shop.timezone) ?? now
    const day = dayAt(trigger, time, shop)
    const id = naturalId('timed run', automation.id, time)
    const isKnown = await tx
      .selectFrom('automation_runs')
      .select('id')
      .where('id', '=', id)
      .executeTakeFirst()
    const label = formatDay(day, shop.format_date)
    const draft = { id, automation, subject_id: day, label, cause: { root: id, chain: [] }, is_tested: false }
    await queueRuns(tx, context, isKnown ? [] : [draft])
    await tx
      .updateTable('automations')
      .set({ next_at: nextTime(trigger, now, shop.timezone) })
      .where('id', '=', automation.id)
      .execute()
  }
  return due.length
}

async function forgetOld(tx: Db, now: number): Promise<void> {
  const aging = [
    ['automation_runs', 'ended_at', LOG_KEPT_MS],
    ['automation_notices', 'at', WORD_KEPT_MS],
    ['automation_prints', 'at', WORD_KEPT_MS],
  ] as const
  for (const [table, column, kept] of aging) {
    const old = await tx
      .selectFrom(table)
      .select('id')
      .where(column, '<', now - kept)
      .limit(PRUNED_AT_ONCE)
      .execute()
    await forKeys(
      old.map(({ id }) => id),
      (ids) => tx.deleteFrom(table).where('id', 'in', ids),
    )
  }
}

/**
 * A run ends in the transaction that does its actions, under the shop's lock: however many processes ask, it is
 * done once. With nothing due this is refused, and so leaves no entry in the system log.
 */
export const runDue = command({
  name: 'automations.runDue',
  kind: 'online',
  needs: 'admin',
  input: NoInput,
  async run(tx, _input, context) {
    const { now } = context
    const automations = await activeAutomations(tx)
    const timed = await queueTimed(tx, context, automations)
    const runs = await tx
      .selectFrom('automation_runs')
      .selectAll()
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .orderBy('sequence')
      .limit(RUNS_AT_ONCE)
      .execute()
    if (runs.length + timed === 0) throw refusal('automations.errors.nothingDue')
    const prepare = preparing(tx, context)
    for (const run of runs) {
      // A fault in one run must not hold up those behind it for ever.
      const tried = await attempt(tx, () =>
        carryOut(tx, run, byId(automations).get(run.automation_id), prepare),
      )
      await end(
        tx,
        run.id,
        tried.failure ? { state: 'failed', reason: 'fault', steps: [] } : tried.result,
        now,
      )
    }
    await forgetOld(tx, now)
    return { count: runs.length }
  },
})

/** Goes on from the action that failed, with the rule as it is now. What was done is not done again. */
export const retry = command({
  name: 'automations.retry',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ run_id: Id }),
  async run(tx, { run_id }, context) {
    const run = await tx.selectFrom('automation_runs').selectAll().where('id', '=', run_id).executeTakeFirst()
    if (run?.state !== 'failed') throw refusal('automations.errors.notFailed')
    const automation = await requireAutomation(tx, run.automation_id)
    const steps: Step[] = JSON.parse(run.steps)
    const finished = steps.filter(({ outcome }) => outcome === 'done' || outcome === 'unchanged')
    if (finished.some(({ type }, place) => automation.rule.actions[place]?.type !== type))
      throw refusal('automations.errors.changedSince')
    const prepare = preparing(tx, context)
    const performance = await prepare(automation, run)
    const subject = await subjectOf(tx, performance)
    if (!subject) throw refusal('automations.reasons.gone')
    const ending =
      steps.length > 0
        ? endingOf(await perform(tx, performance, subject, finished))
        : await carryOut(tx, run, automation, prepare)
    await end(tx, run.id, ending, context.now)
    return ending
  },
})
