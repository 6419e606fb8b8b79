import { amountOf, resolveScan, ScanInput } from '../catalog/scanned'
import { variationIdsForCode } from '../catalog/store'
import { type VariationView, viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import type { GoodsLine } from './tables'

/** What one scan or pick adds to a document. */
export interface Pieces extends Pick<GoodsLine, 'lot' | 'expires_on'> {
  variation: VariationView
  quantity: number
}

/** Goods that are off sale are found too, since they are still counted and moved. */
export const scannedGoods = query({
  name: 'goods.scanned',
  needs: 'staff',
  lane: 'scans',
  reads: ['variations', 'products'],
  input: ScanInput,
  async run(db, scan, { actor, now, shop }): Promise<Pieces | 'unknown' | 'unclear'> {
    const { code, found } = await resolveScan(scan, async (reading) =>
      viewVariations(db, await variationIdsForCode(db, reading), actor),
    )
    const [variation] = found
    if (!variation) return 'unknown'
    const { quantity, gs1 } = await amountOf(db, code, now, shop.timezone)
    if (found.length > 1 || gs1?.unclear) return 'unclear'
    return { variation, quantity, lot: gs1?.lot ?? null, expires_on: gs1?.expiry ?? null }
  },
})
