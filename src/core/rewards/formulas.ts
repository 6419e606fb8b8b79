import {
  COMMISSION_TYPES,
  type CommissionFormula,
  EARNERS,
  formulaFrom,
  formulaProblems,
  LEVEL_PERIODS,
} from '@shared/commission'
import { fieldRefusal, Refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Amount, Id, Name, NoInput } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { refuseUnknownUsers } from '../staff/store'
import type { Db } from '../tables'
import { reviseRunningPeriods } from './periods'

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

const Ids = z.array(Id).max(500).default([])

const Setting = z.strictObject({
  user_type: z.enum(EARNERS).default('assignee'),
  filter: z
    .strictObject({
      product_ids: Ids,
      category_ids: Ids,
      warehouse_ids: Ids,
      is_upsale: z.boolean().default(false),
    })
    .prefault({}),
  revenue: Amount.default(0),
  is_less: z.boolean().default(false),
  period: z.enum(LEVEL_PERIODS).default('order'),
})

const Formula = z.strictObject({
  name: Name,
  type: z.enum(COMMISSION_TYPES),
  value: Amount.default(0),
  levels: z.array(Level).max(20).default([]),
  setting: Setting.prefault({}),
  source: z.array(z.int()).max(50).default([]),
  user_ids: Ids,
})

export async function readFormulas(db: Db): Promise<StoredFormula[]> {
  const rows = await db.selectFrom('commission_formulas').selectAll().orderBy('id').execute()
  return rows.map(({ formula, ...row }) => ({ ...row, ...formulaFrom(formula), name: row.name }))
}

const FILTERED = { product_ids: 'products', category_ids: 'categories', warehouse_ids: 'warehouses' } as const

async function refuseSenseless(db: Db, formula: CommissionFormula): Promise<void> {
  const errors = formulaProblems(formula)
  if (Object.keys(errors).length > 0) throw new Refusal({ errors })
  await refuseUnknownUsers(db, formula.user_ids)
  for (const list of Object.keys(FILTERED) as (keyof typeof FILTERED)[]) {
    const ids = formula.setting.filter[list]
    const known = await forKeys(ids, (some) =>
      db.selectFrom(FILTERED[list]).select('id').where('id', 'in', some),
    )
    if (known.length < new Set(ids).size) throw fieldRefusal(`setting.filter.${list}`, 'errors.invalid')
  }
}

/** With the names of the products that each is limited to, which its editor may have no right to look up. */
const list = query({
  name: 'commission.formulas',
  needs: Can.ConfigureCommission,
  reads: ['commission_formulas', 'products'],
  input: NoInput,
  async run(db) {
    const formulas = await readFormulas(db)
    const named = await forKeys(
      formulas.flatMap(({ setting }) => setting.filter.product_ids),
      (ids) => db.selectFrom('products').select(['id', 'name']).where('id', 'in', ids).orderBy('name'),
    )
    return formulas.map((formula) => ({
      ...formula,
      products: named.filter(({ id }) => formula.setting.filter.product_ids.includes(id)),
    }))
  },
})

/** It applies to orders that are delivered from now on. Those that have earned keep their terms, and so does a period that has ended. */
const save = command({
  name: 'commission.saveFormula',
  kind: 'online',
  needs: Can.ConfigureCommission,
  input: Formula.extend({ id: Id.optional() }),
  async run(tx, { id: given, name, ...formula }, context) {
    await refuseSenseless(tx, { name, ...formula })
    const id = given ?? context.newId()
    await saveRows(tx, 'commission_formulas', [
      { id, name, formula: JSON.stringify(formula), since: context.now },
    ])
    await reviseRunningPeriods(tx, context, id, { name, ...formula })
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
