import { byId } from '@shared/collections'
import { type LevelRule, ladderProblem } from '@shared/customers/level-rules'
import { fieldRefusal, Refusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Amount, Id, Name, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { requireCustomer } from './store'
import type { CustomerGrade, CustomerLevel } from './tables'

export interface Level extends CustomerLevel {
  /** Null for one that only staff give. */
  rule: LevelRule | null
}

/** From the lowest. */
export async function readLevels(db: Db): Promise<Level[]> {
  const levels = await db
    .selectFrom('customer_levels')
    .selectAll()
    .orderBy('position')
    .orderBy('id')
    .execute()
  const rules = byId(await db.selectFrom('level_rules').selectAll().execute())
  return levels.map((level) => {
    const { least_amount = 0, least_orders = 0, needs_both } = rules.get(level.id) ?? {}
    const rule =
      needs_both === undefined ? null : { least_amount, least_orders, needs_both: needs_both === 1 }
    return { ...level, rule }
  })
}

/** The level that staff gave the customer, whatever they have reached since. */
export function givenLevelId(grade: CustomerGrade | undefined): string | null {
  return grade?.is_reached ? grade.given_level_id : (grade?.level_id ?? null)
}

/** The highest level that any of these customers has. */
export async function levelOf(db: Db, ...customerIds: string[]): Promise<string | null> {
  const highest = await db
    .selectFrom('customer_grades')
    .innerJoin('customer_levels', 'customer_levels.id', 'customer_grades.level_id')
    .select('level_id')
    .where('customer_grades.id', 'in', customerIds)
    .orderBy('position', 'desc')
    .executeTakeFirst()
  return highest?.level_id ?? null
}

async function putOnLevel(tx: Db, id: string, level_id: string | null): Promise<void> {
  if (level_id) await saveRows(tx, 'customer_grades', [{ id, level_id, is_reached: 0, given_level_id: null }])
  else await tx.deleteFrom('customer_grades').where('id', '=', id).execute()
}

/** The survivor of a merge gets the higher of the two given levels. The rules then judge their joint figures. */
export async function inheritLevel(tx: Db, survivorId: string, duplicateId: string): Promise<void> {
  const grades = await tx
    .selectFrom('customer_grades')
    .selectAll()
    .where('id', 'in', [survivorId, duplicateId])
    .execute()
  const given = grades.map(givenLevelId)
  await putOnLevel(
    tx,
    survivorId,
    (await readLevels(tx)).findLast(({ id }) => given.includes(id))?.id ?? null,
  )
}

const list = query({
  name: 'customers.levels',
  needs: 'staff',
  reads: ['customer_levels', 'level_rules'],
  input: NoInput,
  run: readLevels,
})

const save = command({
  name: 'customers.saveLevel',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({
    id: Id.optional(),
    name: Name,
    /** How many levels stand below it. By default a level stays where it is, and a new one is the highest. */
    position: z.int().min(0).optional(),
    /** Left out, it stays as it is. */
    rule: z
      .strictObject({
        least_amount: Amount.default(0),
        least_orders: z.int().min(0).max(1_000_000).default(0),
        needs_both: z.boolean().default(true),
      })
      .nullable()
      .optional(),
  }),
  async run(tx, { id, name, position, rule: given }, { newId }) {
    const levels = await readLevels(tx)
    const place = id ? levels.findIndex((level) => level.id === id) : levels.length
    if (place < 0) throw refusal('customers.levels.notFound')
    const others = levels.filter((level) => level.id !== id)
    if (others.some((level) => codeKey(level.name) === codeKey(name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const rule = given === undefined ? (levels[place]?.rule ?? null) : given
    const saved = { id: id ?? newId(), name, position: place, rule }
    const ladder = others.toSpliced(position ?? place, 0, saved)
    const problem = ladderProblem(ladder)
    if (problem) throw new Refusal(problem)
    await saveRows(
      tx,
      'customer_levels',
      ladder.map((level, index) => ({ id: level.id, name: level.name, position: index })),
    )
    if (rule)
      await saveRows(tx, 'level_rules', [{ ...rule, id: saved.id, needs_both: Number(rule.needs_both) }])
    else await tx.deleteFrom('level_rules').where('id', '=', saved.id).execute()
    return { id: saved.id }
  },
})

/** Its customers are left with the level that staff gave them before they reached it, or with none. */
const remove = command({
  name: 'customers.removeLevel',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx
      .updateTable('customer_grades')
      .set({ given_level_id: null })
      .where('given_level_id', '=', id)
      .execute()
    await tx
      .updateTable('customer_grades')
      .set((row) => ({ level_id: row.ref('given_level_id').$notNull(), is_reached: 0, given_level_id: null }))
      .where('level_id', '=', id)
      .where('given_level_id', 'is not', null)
      .execute()
    await tx.deleteFrom('customer_grades').where('level_id', '=', id).execute()
    await tx.deleteFrom('level_rules').where('id', '=', id).execute()
    await tx.deleteFrom('customer_levels').where('id', '=', id).execute()
    return { id }
  },
})

const assign = command({
  name: 'customers.setLevel',
  kind: 'request',
  needs: Can.UpdateCustomers,
  input: z.strictObject({ id: Id, level_id: Id.nullable() }),
  async run(tx, { id, level_id }, context) {
    await requireCustomer(tx, id)
    if (level_id && !(await readLevels(tx)).some((level) => level.id === level_id)) {
      throw refusal('customers.levels.notFound')
    }
    if (level_id !== (await levelOf(tx, id))) context.emit({ type: 'customers.levelled', ids: [id] })
    await putOnLevel(tx, id, level_id)
    return { id }
  },
})

export const levelEntries = [list, save, remove, assign]
