import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { requireCustomer } from './store'
import type { CustomerLevel } from './tables'

/** From the lowest. */
function readLevels(db: Db): Promise<CustomerLevel[]> {
  return db.selectFrom('customer_levels').selectAll().orderBy('position').orderBy('id').execute()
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

export async function putOnLevel(tx: Db, id: string, level_id: string | null): Promise<void> {
  if (level_id) await saveRows(tx, 'customer_grades', [{ id, level_id }])
  else await tx.deleteFrom('customer_grades').where('id', '=', id).execute()
}

const list = query({
  name: 'customers.levels',
  needs: 'staff',
  reads: ['customer_levels'],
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
  }),
  async run(tx, { id, name, position }, { newId }) {
    const levels = await readLevels(tx)
    const place = id ? levels.findIndex((level) => level.id === id) : levels.length
    if (place < 0) throw refusal('customers.levels.notFound')
    const others = levels.filter((level) => level.id !== id)
    if (others.some((level) => codeKey(level.name) === codeKey(name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const saved = { id: id ?? newId(), name, position: place }
    const ladder = others.toSpliced(position ?? place, 0, saved)
    await saveRows(
      tx,
      'customer_levels',
      ladder.map((level, index) => ({ ...level, position: index })),
    )
    return { id: saved.id }
  },
})

/** Its customers are left without a level. */
const remove = command({
  name: 'customers.removeLevel',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('customer_grades').where('level_id', '=', id).execute()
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
