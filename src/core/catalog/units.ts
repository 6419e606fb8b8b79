import { barcodeKey } from '@shared/barcode'
import type { Unit } from '@shared/catalog/units'
import { toMilli } from '@shared/quantity'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'
import type { CatalogTables, Variation } from './tables'

export function unitsOf(variation: Pick<Variation, 'units'>): Unit[] {
  return JSON.parse(variation.units)
}

export function unitWithBarcode(db: Db, code: string): Promise<CatalogTables['unit_barcodes'] | undefined> {
  return db.selectFrom('unit_barcodes').selectAll().where('id', '=', barcodeKey(code)).executeTakeFirst()
}

/** Whoever writes variations' units calls this afterwards. */
export async function saveUnitBarcodes(tx: Db, variations: readonly Variation[]): Promise<void> {
  await forKeys(
    variations.map(({ id }) => id),
    (ids) => tx.deleteFrom('unit_barcodes').where('variation_id', 'in', ids),
  )
  const rows = variations.flatMap((variation) =>
    unitsOf(variation).flatMap(({ barcode, quantity }) =>
      barcode
        ? { id: barcodeKey(barcode), variation_id: variation.id, quantity_milli: toMilli(quantity) }
        : [],
    ),
  )
  await insertRows(tx, 'unit_barcodes', rows)
}
