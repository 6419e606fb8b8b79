import { COMMISSION_TYPES, type CommissionFormula, EARNERS } from '@shared/commission'
import { fieldRefusal, refusal } from '@shared/failure'
import { WHOLE_RATE } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Amount, Id, Name, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'

export interface StoredFormula extends CommissionFormula {
  id: string
  since: number
}

const Level = z.strictObject({
  condition: Amount,
  is_revenue: z.boolean().default(true),
  value: Amount,
  is_percent: z.boolean().default(false),
  by_unit: z.boolean().default(false),
})

const Formula = z.strictObject({
  name: Name,
  type: z.enum(COMMISSION_TYPES),
  value: Amount.default(0),
  levels: z.array(Level).max(20).default([]),
  setting: z
    .strictObject({ user_type: z.enum(EARNERS).default('assignee'), revenue: Amount.default(0) })
    .prefault({}),
  source: z.array(z.int()).max(50).default([]),
  user_ids: z.array(Id).max(500).default([]),
})

export async function readFormulas(db: Db): Promise<StoredFormula[]> {
  const rows = await db.selectFrom('commission_formulas').selectAll().orderBy('id').execute()
  return rows.map(({ formula, ...row }) => ({ ...row, ...JSON.parse(formula) }))
}

function refuseSenseless({ type, value, levels }: CommissionFormula): void {
  if (type === 'percent' && value > WHOLE_RATE) throw fieldRefusal('value', 'selling.tax.notARate')
  if (type !== 'level') return
  if (levels.length === 0) throw refusal('rewards.commission.noLevels')
  for (const [place, level] of levels.entries()) {
    if (level.is_percent && level.value > WHOLE_RATE)
      throw fieldRefusal(`levels.${place}.value`, 'selling.tax.notARate')
    const clashes = ({ condition, is_revenue }: typeof level): boolean =>
      condition === level.condition || is_revenue !== level.is_revenue
    if (levels.slice(0, place).some(clashes))
      throw fieldRefusal(`levels.${place}.condition`, 'rewards.commission.levelsClash')
  }
}

const list = query({
  name: 'commission.formulas',
  needs: Can.ConfigureCommission,
  reads: ['commission_formulas'],
  input: NoInput,
  run: readFormulas,
})

/** It applies to orders that are delivered from now on. Those that have earned keep their terms. */
const save = command({
  name: 'commission.saveFormula',
  kind: 'online',
  needs: Can.ConfigureCommission,
  input: Formula.extend({ id: Id.optional() }),
  async run(tx, { id: given, name, ...formula }, { newId, now }) {
    refuseSenseless({ name, ...formula })
    const id = given ?? newId()
    await saveRows(tx, 'commission_formulas', [{ id, name, formula: JSON.stringify(formula), since: now }])
    return { id }
  },
})

const remove = command({
  name: 'commission.removeFormula',
  kind: 'online',
  needs: Can.ConfigureCommission,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('commission_formulas').where('id', '=', id).execute()
    return { id }
  },
})

export const formulaEntries = [list, save, remove] as const
