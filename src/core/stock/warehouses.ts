import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import type { Warehouse } from './tables'

export async function insertWarehouse(tx: Db, warehouse: Warehouse): Promise<void> {
  await tx.insertInto('warehouses').values(warehouse).execute()
}

/** The id of the named warehouse, or of the default one. */
export async function requireWarehouse(db: Db, id: string | undefined): Promise<string> {
  const warehouse = await db
    .selectFrom('warehouses')
    .select('id')
    .where((row) => (id === undefined ? row('is_default', '=', 1) : row('id', '=', id)))
    .executeTakeFirst()
  if (!warehouse) throw refusal('errors.warehouseNotFound')
  return warehouse.id
}

export const listWarehouses = query({
  name: 'stock.listWarehouses',
  needs: 'member',
  public: true,
  reads: ['warehouses'],
  input: NoInput,
  async run(db) {
    const rows = await db.selectFrom('warehouses').selectAll().orderBy('id').execute()
    return rows.map((warehouse) => ({ ...warehouse, is_default: warehouse.is_default === 1 }))
  },
})

export const saveWarehouse = command({
  name: 'stock.saveWarehouse',
  kind: 'online',
  needs: Can.ManageWarehouses,
  public: true,
  input: z.strictObject({
    id: Id.optional(),
    name: Name,
    full_address: text(500).default(''),
    make_default: z.boolean().default(false),
  }),
  async run(tx, { make_default, ...fields }, { newId }) {
    const warehouses = await tx.selectFrom('warehouses').selectAll().execute()
    const existing = warehouses.find((warehouse) => warehouse.id === fields.id)
    if (fields.id && !existing) throw refusal('errors.warehouseNotFound')
    if (warehouses.some((other) => other !== existing && codeKey(other.name) === codeKey(fields.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    if (make_default)
      await tx.updateTable('warehouses').set({ is_default: 0 }).where('is_default', '=', 1).execute()
    const id = existing?.id ?? newId()
    await saveRows(tx, 'warehouses', [
      { ...fields, id, is_default: make_default ? 1 : (existing?.is_default ?? 0) },
    ])
    return { id }
  },
})
