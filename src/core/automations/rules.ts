import type { Choices } from '@shared/automations/choices'
import { ruleProblems } from '@shared/automations/problems'
import { kindOf, MANAGES, Rule, repeats, Trigger } from '@shared/automations/rule'
import { nextTime } from '@shared/automations/schedule'
import { fieldRefusal, type Message, refusal } from '@shared/failure'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { CHOICE_READS, choicesFor, requireValid } from './choices'
import { skipWaiting } from './queue'
import { type Automation, readAutomations, requireAutomation } from './store'

/** Each one that is on is looked at in the transaction of every order. */
const MOST_AUTOMATIONS = 100

function nextAt({ trigger }: Rule, isOn: boolean, { now, shop }: CommandContext): number | null {
  return isOn && trigger.type === 'time' ? nextTime(trigger, now, shop.timezone) : null
}

/** What the editor hides for a trigger has no effect on it. */
function withoutLeftovers(rule: Rule): Rule {
  const { type } = rule.trigger
  return {
    ...rule,
    is_once: rule.is_once && repeats(type),
    delay_minutes: type === 'time' ? 0 : rule.delay_minutes,
  }
}

const save = command({
  name: 'automations.save',
  kind: 'online',
  needs: MANAGES,
  input: z.strictObject({
    id: Id.optional(),
    revision: z.int().optional(),
    rule: Rule,
    is_on: z.boolean().default(true),
  }),
  async run(tx, { id, revision, is_on, ...input }, context) {
    const rule = withoutLeftovers(input.rule)
    const stored = id ? await requireAutomation(tx, id) : undefined
    if (stored && stored.revision !== revision) throw refusal('errors.changedMeanwhile')
    const others = (await readAutomations(tx)).filter((other) => other.id !== id)
    if (others.length >= MOST_AUTOMATIONS)
      throw refusal('automations.errors.tooMany', { limit: MOST_AUTOMATIONS })
    if (others.some((other) => codeKey(other.name) === codeKey(rule.name)))
      throw fieldRefusal('name', 'errors.nameInUse')
    await requireValid(tx, context.shop, rule)
    const saved = { id: id ?? context.newId(), revision: (stored?.revision ?? 0) + 1 }
    if (stored && JSON.stringify(stored.rule.trigger) !== JSON.stringify(rule.trigger))
      await skipWaiting(tx, saved.id, 'changed', context.now)
    if (!is_on) await skipWaiting(tx, saved.id, 'turnedOff', context.now)
    await saveRows(tx, 'automations', [
      {
        ...saved,
        name: rule.name,
        rule: JSON.stringify(rule),
        is_on: Number(is_on),
        position: stored?.position ?? (others.at(-1)?.position ?? 0) + 1,
        next_at: nextAt(rule, is_on, context),
        saved_by: context.actor.id,
        saved_at: context.now,
      },
    ])
    return saved
  },
})

/** Turning a rule off also ends its waiting runs, so that it is the way to stop a mistake. */
const turn = command({
  name: 'automations.turn',
  kind: 'online',
  needs: MANAGES,
  input: z.strictObject({ id: Id, is_on: z.boolean() }),
  async run(tx, { id, is_on }, context) {
    const { rule, revision, ...stored } = await requireAutomation(tx, id)
    if (stored.is_on === is_on) return { id }
    if (is_on) await requireValid(tx, context.shop, rule)
    else await skipWaiting(tx, id, 'turnedOff', context.now)
    await tx
      .updateTable('automations')
      .set({ is_on: Number(is_on), next_at: nextAt(rule, is_on, context), revision: revision + 1 })
      .where('id', '=', id)
      .execute()
    return { id }
  },
})

const move = command({
  name: 'automations.move',
  kind: 'online',
  needs: MANAGES,
  /** `place` is how many rules stand before it. */
  input: z.strictObject({ id: Id, place: z.int().min(0) }),
  async run(tx, { id, place }) {
    const moved = await requireAutomation(tx, id)
    const others = (await readAutomations(tx)).filter((other) => other.id !== id)
    for (const [index, one] of others.toSpliced(place, 0, moved).entries()) {
      if (one.position === index + 1) continue
      await tx
        .updateTable('automations')
        .set({ position: index + 1 })
        .where('id', '=', one.id)
        .execute()
    }
    return { id }
  },
})

/** Its log stays. */
const remove = command({
  name: 'automations.remove',
  kind: 'online',
  needs: MANAGES,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { now }) {
    await requireAutomation(tx, id)
    await skipWaiting(tx, id, 'turnedOff', now)
    await tx.deleteFrom('automation_marks').where('automation_id', '=', id).execute()
    await tx.deleteFrom('automations').where('id', '=', id).execute()
    return { id }
  },
})

export interface AutomationView extends Automation {
  /** What it names that has since been removed. */
  problem: Message | null
  /** Of the runs that the log still holds. */
  counts: { done: number; failed: number; waiting: number }
}

async function countsOf(db: Db): Promise<(id: string) => AutomationView['counts']> {
  const rows = await db
    .selectFrom('automation_runs')
    .select((row) => ['automation_id', 'state', row.fn.countAll<number>().as('count')])
    .groupBy(['automation_id', 'state'])
    .execute()
  const count = (id: string, state: string): number =>
    rows.find((row) => row.automation_id === id && row.state === state)?.count ?? 0
  return (id) => ({ done: count(id, 'done'), failed: count(id, 'failed'), waiting: count(id, 'waiting') })
}

const list = query({
  name: 'automations.list',
  needs: MANAGES,
  reads: ['automations', 'automation_runs', ...CHOICE_READS],
  input: NoInput,
  async run(db, _input, { shop }) {
    const counts = await countsOf(db)
    const views: AutomationView[] = []
    const choicesOf = new Map<string, Choices>()
    for (const automation of await readAutomations(db)) {
      const { id, rule } = automation
      const kind = JSON.stringify(kindOf(rule.trigger))
      const choices = choicesOf.get(kind) ?? (await choicesFor(db, shop, rule.trigger))
      choicesOf.set(kind, choices)
      const [problem = null] = Object.values(ruleProblems(rule, choices))
      views.push({ ...automation, problem, counts: counts(id) })
    }
    return views
  },
})

const choices = query({
  name: 'automations.choices',
  needs: MANAGES,
  reads: CHOICE_READS,
  input: z.strictObject({ trigger: Trigger }),
  run: (db, { trigger }, { shop }) => choicesFor(db, shop, trigger),
})

export const ruleEntries = [save, turn, move, remove, list, choices]
