import type { Rule } from '@shared/automations/rule'
import { refusal } from '@shared/failure'
import { prepared } from '../engine/prepared'
import type { Db } from '../tables'
import type { AutomationRow } from './tables'

export interface Automation extends Omit<AutomationRow, 'rule' | 'is_on'> {
  rule: Rule
  is_on: boolean
}

function toAutomation(row: AutomationRow): Automation {
  return { ...row, rule: JSON.parse(row.rule), is_on: row.is_on === 1 }
}

const rulesOn = prepared((db) =>
  db.selectFrom('automations').selectAll().where('is_on', '=', 1).orderBy('position'),
)

export async function activeAutomations(db: Db): Promise<Automation[]> {
  return (await rulesOn(db).execute()).map(toAutomation)
}

export async function readAutomations(db: Db): Promise<Automation[]> {
  return (await db.selectFrom('automations').selectAll().orderBy('position').execute()).map(toAutomation)
}

export async function requireAutomation(db: Db, id: string): Promise<Automation> {
  const row = await db.selectFrom('automations').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw refusal('automations.errors.notFound')
  return toAutomation(row)
}

export function markId(automationId: string, subjectId: string): string {
  return `${automationId}:${subjectId}`
}

/** When the authority next has something to run, if ever. */
export async function nextDue(db: Db): Promise<number | undefined> {
  const run = await db
    .selectFrom('automation_runs')
    .select('due_at')
    .where('due_at', 'is not', null)
    .orderBy('due_at')
    .limit(1)
    .executeTakeFirst()
  const times = [run?.due_at, ...(await rulesOn(db).execute()).map((row) => row.next_at)]
  const known = times.filter((time) => typeof time === 'number')
  return known.length > 0 ? Math.min(...known) : undefined
}
