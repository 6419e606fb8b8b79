import { scale, sum } from '@shared/arithmetic'
import { byId, present, unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { Can, may } from '@shared/permissions'
import { fromMilli, MILLI, toMilli } from '@shared/quantity'
import { searchText, searchWords } from '@shared/search'
import { z } from 'zod'
import { nameOfVariation, requireStocked } from '../catalog/store'
import { viewVariations } from '../catalog/views'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Amount, Id, page, Quantity, says, text } from '../engine/fields'
import { insertRows, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { billItems, labourOf } from './store'

const MAX_BILL_ITEMS = 200

/** Whether making `materialId` takes `productId`, at any depth. */
async function leadsTo(db: Db, materialId: string, productId: string): Promise<boolean> {
  const seen = new Set<string>()
  let level = [materialId]
  while (level.length > 0 && !level.includes(productId)) {
    for (const id of level) seen.add(id)
    const items = [...(await billItems(db, level)).values()].flat()
    level = unique(items.map((item) => item.variation_id)).filter((id) => !seen.has(id))
  }
  return level.length > 0
}

const saveBill = command({
  name: 'production.saveBill',
  kind: 'online',
  needs: [Can.ManageStock, Can.ManageMaterials],
  input: z.strictObject({
    variation_id: Id,
    /** As it was last seen; 0 for a new bill. */
    revision: z.int().default(0),
    items: z
      .array(z.strictObject({ variation_id: Id, quantity: Quantity }))
      .min(1, says('production.errors.noMaterials'))
      .max(MAX_BILL_ITEMS),
    /** For one piece. Left out, it stays as it is. */
    labour: Amount.optional(),
  }),
  async run(tx, { variation_id: id, revision, items, labour }, context) {
    if (labour !== undefined) requirePermission(context.actor, Can.ViewCost)
    const materials = items.map((item) => item.variation_id)
    await requireStocked(tx, [id, ...materials])
    const stored = await tx.selectFrom('bills').selectAll().where('id', '=', id).executeTakeFirst()
    if ((stored?.revision ?? 0) !== revision) throw refusal('production.errors.billChanged')
    for (const [index, material] of materials.entries()) {
      if (materials.indexOf(material) < index)
        throw refusal('production.errors.twice', { name: await nameOfVariation(tx, material) })
      if (await leadsTo(tx, material, id))
        throw refusal('production.errors.cycle', { name: await nameOfVariation(tx, material) })
    }
    await saveRows(tx, 'bills', [{ id, revision: revision + 1 }])
    await tx.deleteFrom('bill_items').where('bill_id', '=', id).execute()
    await insertRows(
      tx,
      'bill_items',
      items.map(({ variation_id, quantity }, position) => ({
        id: context.newId(),
        bill_id: id,
        position,
        variation_id,
        quantity_milli: toMilli(quantity),
      })),
    )
    if (labour !== undefined) await saveRows(tx, 'bill_labour', [{ id, amount: labour }])
    return { id }
  },
})

const removeBill = command({
  name: 'production.removeBill',
  kind: 'online',
  needs: [Can.ManageStock, Can.ManageMaterials],
  input: z.strictObject({ variation_id: Id }),
  async run(tx, { variation_id: id }) {
    await tx.deleteFrom('bill_items').where('bill_id', '=', id).execute()
    await tx.deleteFrom('bill_labour').where('id', '=', id).execute()
    await tx.deleteFrom('bills').where('id', '=', id).execute()
    return { id }
  },
})

/** Those whose product or materials have the words, by their product's name. */
async function findBills(db: Db, search: string): Promise<{ id: string; revision: number }[]> {
  const bills = await db.selectFrom('bills').selectAll().execute()
  const items = await billItems(
    db,
    bills.map(({ id }) => id),
  )
  const idsOn = (id: string): string[] => [id, ...(items.get(id) ?? []).map((item) => item.variation_id)]
  const named = await requireStocked(
    db,
    bills.flatMap(({ id }) => idsOn(id)),
  )
  const texts = new Map(
    [...named.values()].map((one) => [one.id, searchText([one.product_name, one.name, one.custom_id])]),
  )
  const textOf = (id: string): string => present(texts.get(id))
  const words = searchWords(search)
  return bills
    .filter(({ id }) => idsOn(id).some((one) => words.every((word) => textOf(one).includes(word))))
    .sort((a, b) => textOf(a.id).localeCompare(textOf(b.id)))
}

const bills = query({
  name: 'production.bills',
  needs: Can.ManageStock,
  reads: ['bills', 'variations', 'stock_levels', 'variation_costs'],
  input: z.strictObject({ search: text(200).default(''), ...page }),
  async run(db, { search, offset, limit }, { actor }) {
    const found = await findBills(db, search)
    const shown = found.slice(offset, offset + limit)
    const ids = shown.map(({ id }) => id)
    const itemsOf = await billItems(db, ids)
    const materials = [...itemsOf.values()].flat().map((item) => item.variation_id)
    const variations = byId(await viewVariations(db, unique([...ids, ...materials]), actor))
    const labours = may(actor, Can.ViewCost) ? await labourOf(db, ids) : undefined
    const rows = shown.map(({ id, revision }) => {
      const items = (itemsOf.get(id) ?? []).map((item) => ({
        variation: present(variations.get(item.variation_id)),
        quantity: fromMilli(item.quantity_milli),
      }))
      const labour = labours ? (labours.get(id) ?? 0) : null
      const enoughFor = items.map((item) =>
        Math.floor(toMilli(item.variation.remain_quantity) / toMilli(item.quantity)),
      )
      return {
        id,
        revision,
        variation: present(variations.get(id)),
        items,
        labour,
        estimate:
          labour === null
            ? null
            : labour +
              sum(items, (item) => scale(item.variation.average_cost ?? 0, toMilli(item.quantity), MILLI)),
        /** From what all warehouses have to spare. */
        can_make: Math.max(0, Math.min(...enoughFor)),
      }
    })
    return { rows, total: found.length }
  },
})

export const billEntries = [saveBill, removeBill, bills]
