import { sortedByName } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { Can, type Permission } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Id, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { refuseUnknown } from './product-checks'

const TermList = z.enum(['brands', 'product_tags'])
export type TermList = z.output<typeof TermList>

export const TERM_NEEDS: Record<TermList, Permission> = {
  brands: Can.ManageBrands,
  product_tags: Can.UpdateProducts,
}

export const listTerms = query({
  name: 'catalog.terms',
  needs: 'staff',
  reads: ['brands', 'product_tags'],
  input: NoInput,
  run: async (db) => ({
    brands: sortedByName(await db.selectFrom('brands').selectAll().orderBy('id').execute()),
    product_tags: sortedByName(await db.selectFrom('product_tags').selectAll().orderBy('id').execute()),
  }),
})

export const saveTerm = command({
  name: 'catalog.saveTerm',
  kind: 'online',
  needs: Can.ManageProducts,
  input: z.strictObject({ list: TermList, id: Id.optional(), name: text(100).min(1) }),
  async run(tx, { list, id: known, name }, { actor, newId }) {
    requirePermission(actor, TERM_NEEDS[list])
    await refuseUnknown(tx, list, 'id', [known])
    // A sheet's cell parts a product's tags by these.
    if (list === 'product_tags' && /[,;]/.test(name)) throw fieldRefusal('name', 'catalogue.errors.tagName')
    const terms = await tx.selectFrom(list).selectAll().where('is_removed', '=', 0).execute()
    if (terms.some((other) => other.id !== known && codeKey(other.name) === codeKey(name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const id = known ?? newId()
    await saveRows(tx, list, [{ id, name, is_removed: 0 }])
    return { id }
  },
})

/** Its products keep it, and show it as deleted. */
export const removeTerm = command({
  name: 'catalog.removeTerm',
  kind: 'online',
  needs: Can.ManageProducts,
  input: z.strictObject({ list: TermList, id: Id }),
  async run(tx, { list, id }, { actor }) {
    requirePermission(actor, TERM_NEEDS[list])
    await refuseUnknown(tx, list, 'id', [id])
    await tx.updateTable(list).set({ is_removed: 1 }).where('id', '=', id).execute()
    return { id }
  },
})
