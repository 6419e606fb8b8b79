import { isBackwards } from '@shared/customers/quantity-filter'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { CustomerFilter, conditionsOf } from '../customers/filter'
import { FIGURE_SOURCES } from '../customers/listing'
import { countCustomers } from '../customers/search'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'

export interface Audience {
  id: string
  name: string
  filter: CustomerFilter
  revision: number
}

async function readAudiences(db: Db): Promise<Audience[]> {
  const rows = await db.selectFrom('audiences').selectAll().orderBy('id').execute()
  return rows.map((row) => ({ ...row, filter: CustomerFilter.parse(JSON.parse(row.filter)) }))
}

export async function requireAudience(db: Db, id: string): Promise<Audience> {
  const audience = (await readAudiences(db)).find((one) => one.id === id)
  if (!audience) throw refusal('customers.errors.audienceNotFound')
  return audience
}

const list = query({
  name: 'audiences.list',
  needs: Can.ViewCustomers,
  reads: ['audiences'],
  input: NoInput,
  run: (db) => readAudiences(db),
})

/** How many members each audience has now, by its id. */
const counts = query({
  name: 'audiences.counts',
  needs: Can.ViewCustomers,
  reads: ['audiences', ...FIGURE_SOURCES],
  lane: 'reports',
  input: NoInput,
  async run(db, _input, context) {
    const members: Record<string, number> = {}
    for (const { id, filter } of await readAudiences(db)) {
      members[id] = await countCustomers(db, conditionsOf(filter, context))
    }
    return members
  },
})

const save = command({
  name: 'audiences.save',
  kind: 'request',
  needs: Can.UpdateCustomers,
  input: z.strictObject({
    id: Id.optional(),
    revision: z.int().optional(),
    name: Name,
    filter: CustomerFilter,
  }),
  async run(tx, { id, revision, name, filter }, context) {
    const stored = id ? await requireAudience(tx, id) : undefined
    if (stored && stored.revision !== revision) throw refusal('errors.changedMeanwhile')
    const backwards = filter.quantities.findIndex(isBackwards)
    if (backwards >= 0) throw fieldRefusal(`filter.quantities.${backwards}.max`, 'customers.errors.backwards')
    if ((await readAudiences(tx)).some((other) => other.id !== id && codeKey(other.name) === codeKey(name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const saved = { id: id ?? context.newId(), revision: (stored?.revision ?? 0) + 1 }
    await saveRows(tx, 'audiences', [{ ...saved, name, filter: JSON.stringify(filter) }])
    return saved
  },
})

const remove = command({
  name: 'audiences.remove',
  kind: 'request',
  needs: Can.DeleteCustomers,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('audiences').where('id', '=', id).execute()
    return { id }
  },
})

export const audienceEntries = [list, counts, save, remove]
