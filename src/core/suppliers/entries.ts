import { byId } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { DEFAULT_LEAD_DAYS, ON_ORDER, PURCHASE_KINDS, PurchaseStatus } from '@shared/goods/purchase'
import { Can, may } from '@shared/permissions'
import { rankMatches, searchText } from '@shared/search'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import { viewVariations } from '../catalog/views'
import { command, query } from '../engine/entries'
import { Code, Id, Name, NoInput, Note, page, text } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { searchable } from '../engine/word-search'
import type { Db } from '../tables'
import { blankSupplier, lastPrices, linkProducts, requireSupplier, supplierNamed } from './store'
import type { Supplier } from './tables'

export type SupplierView = Omit<Supplier, 'name_key' | 'is_active'> & { is_active: boolean }

export type SupplierRow = SupplierView & {
  purchase_count: number
  /** Purchases whose goods are still to come. */
  open_count: number
  last_purchase_at: number | null
}

function viewSupplier({ name_key: _key, is_active, ...supplier }: Supplier): SupplierView {
  return { ...supplier, is_active: is_active === 1 }
}

async function viewRows(db: Db, suppliers: readonly Supplier[]): Promise<SupplierRow[]> {
  const figures = byId(
    await forKeys(
      suppliers.map(({ id }) => id),
      (ids) =>
        db
          .selectFrom('goods_documents')
          .select((row) => [
            row.ref('supplier_id').$notNull().as('id'),
            row.fn.countAll<number>().as('purchase_count'),
            row.fn.countAll<number>().filterWhere('status', 'in', ON_ORDER).as('open_count'),
            row.fn.max('inserted_at').as('last_purchase_at'),
          ])
          .where('supplier_id', 'in', ids)
          .where('kind', 'in', PURCHASE_KINDS)
          .where('status', '!=', PurchaseStatus.Canceled)
          .groupBy('supplier_id'),
    ),
  )
  const none = { purchase_count: 0, open_count: 0, last_purchase_at: null }
  return suppliers.map((supplier) => ({ ...(figures.get(supplier.id) ?? none), ...viewSupplier(supplier) }))
}

const save = command({
  name: 'suppliers.save',
  kind: 'request',
  needs: Can.EditSuppliers,
  input: z.strictObject({
    /** The supplier to change, as it was last seen. Absent for a new one. */
    of: z.strictObject({ id: Id, revision: z.int() }).optional(),
    name: Name,
    phone: Code.default(''),
    email: Code.default(''),
    address: text(500).default(''),
    tax_code: Code.default(''),
    lead_days: z.int().min(0).max(365).default(DEFAULT_LEAD_DAYS),
    note: Note.default(''),
    is_active: z.boolean().default(true),
  }),
  async run(tx, { of, is_active, ...fields }, context) {
    const before = of ? await requireSupplier(tx, of.id) : blankSupplier(context.newId(), fields.name)
    if (of && of.revision !== before.revision) throw refusal('suppliers.errors.changed')
    const namesake = await supplierNamed(tx, fields.name)
    if (namesake && namesake.id !== before.id) throw fieldRefusal('name', 'suppliers.errors.nameInUse')
    const derived = {
      name_key: codeKey(fields.name),
      is_active: Number(is_active),
      revision: before.revision + 1,
    }
    await saveRows(tx, 'suppliers', [{ ...before, ...fields, ...derived }])
    return { id: before.id }
  },
})

const remove = command({
  name: 'suppliers.delete',
  kind: 'request',
  needs: Can.EditSuppliers,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, context) {
    await requireSupplier(tx, id)
    const used = tx.selectFrom('goods_documents').select('id').where('supplier_id', '=', id).limit(1)
    if (await used.executeTakeFirst()) throw refusal('suppliers.errors.inUse')
    await tx.deleteFrom('supplier_products').where('supplier_id', '=', id).execute()
    await tx.deleteFrom('suppliers').where('id', '=', id).execute()
    context.emit({ type: 'party.deleted', party: { party_kind: 'supplier', party_id: id } })
    return { id }
  },
})

const setSupplied = command({
  name: 'suppliers.setSupplied',
  kind: 'request',
  needs: Can.EditSuppliers,
  input: z.strictObject({ id: Id, variation_ids: z.array(Id).min(1).max(5000), is_supplied: z.boolean() }),
  async run(tx, { id, variation_ids, is_supplied }, context) {
    await requireSupplier(tx, id)
    await requireVariations(tx, variation_ids)
    if (is_supplied) await linkProducts(tx, id, variation_ids, context.now)
    else {
      await forKeys(variation_ids, (ids) =>
        tx.deleteFrom('supplier_products').where('supplier_id', '=', id).where('variation_id', 'in', ids),
      )
    }
    return { id }
  },
})

const list = query({
  name: 'suppliers.page',
  needs: Can.ViewSuppliers,
  reads: ['suppliers', 'goods_documents'],
  input: z.strictObject({ search: text(200).default(''), ...page }),
  async run(db, { search, offset, limit }, reader) {
    const all = await db
      .selectFrom('suppliers')
      .selectAll()
      .orderBy('is_active', 'desc')
      .orderBy('name_key')
      .execute()
    const found = rankMatches(search, all, (one) =>
      searchText([one.name, searchable(one.phone, reader), one.tax_code, searchable(one.note, reader)]),
    )
    return { rows: await viewRows(db, found.slice(offset, offset + limit)), total: found.length }
  },
})

const RECENT_PURCHASES = 8

const get = query({
  name: 'suppliers.get',
  needs: Can.ViewSuppliers,
  reads: ['suppliers', 'supplier_products', 'goods_documents', 'goods_prices', 'variations'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }, { actor }) {
    const supplier = viewSupplier(await requireSupplier(db, id))
    const links = await db
      .selectFrom('supplier_products')
      .innerJoin('variations', 'variations.id', 'variation_id')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .select('variation_id')
      .where('supplier_id', '=', id)
      .orderBy('products.name')
      .orderBy('variations.display_id')
      .execute()
    const ids = links.map((link) => link.variation_id)
    const prices = await lastPrices(db, id, may(actor, Can.ViewCost) ? ids : [])
    const products = (await viewVariations(db, ids, actor)).map((variation) => ({
      variation,
      last_price: prices.get(variation.id) ?? null,
    }))
    const documents = await db
      .selectFrom('goods_documents')
      .select(['id', 'kind', 'display_id', 'status', 'inserted_at'])
      .where('supplier_id', '=', id)
      .orderBy('inserted_at', 'desc')
      .limit(may(actor, Can.ManageStock) ? RECENT_PURCHASES : 0)
      .execute()
    return { ...supplier, products, documents }
  },
})

/** Whoever buys or sets up a department must be able to name a supplier, even without the right to see its details. */
const names = query({
  name: 'suppliers.names',
  needs: { anyOf: [Can.ManageStock, Can.ManageStaff] },
  reads: ['suppliers'],
  input: NoInput,
  run: (db) => db.selectFrom('suppliers').select(['id', 'name', 'is_active']).orderBy('name_key').execute(),
})

const prices = query({
  name: 'suppliers.lastPrices',
  needs: [Can.ManageStock, Can.ViewCost],
  reads: ['goods_documents', 'goods_prices', 'supplier_products'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }) {
    const links = await db
      .selectFrom('supplier_products')
      .select('variation_id')
      .where('supplier_id', '=', id)
      .execute()
    const ids = links.map((link) => link.variation_id)
    return Object.fromEntries(await lastPrices(db, id, ids))
  },
})

export const supplierEntries = [save, remove, setSupplied, list, get, names, prices]
