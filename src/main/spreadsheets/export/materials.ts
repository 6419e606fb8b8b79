import type { Goods } from '@core/goods/tables'
import { viewProduction } from '@core/production/detail'
import { findShelves } from '@core/shelves/store'
import type { Sheet, Value } from '../write/sheet'
import type { ExportContext } from './control-totals'

/** What a production order needs and has used, for whoever fetches its materials. */
export async function materialsSheet(
  goods: Goods,
  { db, actor, translator: { t } }: ExportContext,
): Promise<Sheet> {
  const { materials } = await viewProduction(db, goods, actor)
  const shelfOf = await findShelves(
    db,
    materials.map(({ variation }) => variation.id),
  )
  const rows = materials.map(({ variation, planned, used, reserved, short }): Value[] => [
    shelfOf(variation.id, goods.document.warehouse_id),
    variation.code,
    variation.product_name,
    variation.name,
    variation.unit,
    planned,
    used,
    reserved,
    short,
  ])
  return {
    name: t('production.materials'),
    columns: [
      { title: t('stocktaking.shelf'), type: 'code', width: 10 },
      { title: t('common.sku'), type: 'code', width: 20 },
      { title: t('production.materials'), type: 'text', width: 36 },
      { title: t('products.variation'), type: 'text', width: 16 },
      { title: t('goodsSlip.unit'), type: 'text', width: 10 },
      { title: t('production.planned'), type: 'number' },
      { title: t('production.used'), type: 'number' },
      { title: t('production.reserved'), type: 'number' },
      { title: t('stocktaking.shortage'), type: 'number' },
    ],
    rowCount: rows.length,
    batches: () => [rows],
  }
}
