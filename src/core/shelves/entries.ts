import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { parseShelf } from '@shared/shelf'
import { z } from 'zod'
import { requireStocked } from '../catalog/store'
import { command, query } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { saveRows } from '../engine/rows'
import { requireWarehouse } from '../stock/warehouses'
import { shelfPage } from './page'

/** An empty shelf takes the variation off its shelf. */
const setShelf = command({
  name: 'shelves.set',
  kind: 'request',
  needs: Can.ManageStock,
  input: z.strictObject({ variation_id: Id, warehouse_id: Id.optional(), shelf: Code }),
  async run(tx, { variation_id, ...input }) {
    await requireStocked(tx, [variation_id])
    const warehouse_id = await requireWarehouse(tx, input.warehouse_id)
    const id = naturalId('variation_shelf', variation_id, warehouse_id)
    if (input.shelf === '') {
      await tx.deleteFrom('variation_shelves').where('id', '=', id).execute()
      return { shelf: null }
    }
    const shelf = parseShelf(input.shelf)
    if (!shelf) throw fieldRefusal('shelf', 'errors.shelfFormat')
    await saveRows(tx, 'variation_shelves', [{ id, variation_id, warehouse_id, shelf }])
    return { shelf }
  },
})

const shelvesOfVariation = query({
  name: 'shelves.ofVariation',
  needs: 'staff',
  reads: ['variation_shelves'],
  input: z.strictObject({ variation_id: Id }),
  run: (db, { variation_id }) =>
    db
      .selectFrom('variation_shelves')
      .select(['warehouse_id', 'shelf'])
      .where('variation_id', '=', variation_id)
      .orderBy('warehouse_id')
      .execute(),
})

export const shelfEntries = [setShelf, shelvesOfVariation, shelfPage]
