import type { GoodsKind } from '@shared/goods/kinds'
import { exportRules } from '../outgoing/export'
import { consignmentRules, defectRules, factoryExportRules } from '../outgoing/returnable'
import { productionRules } from '../production/rules'
import { purchaseRules, supplierReturnRules } from '../purchasing/rules'
import type { StockDocument } from '../stock/settle'
import { stocktakingRules } from '../stocktaking/rules'
import { transferRules } from '../transfers/rules'
import type { GoodsRules } from './rules'
import type { Goods } from './tables'

export const GOODS_RULES: Record<GoodsKind, GoodsRules> = {
  purchase: purchaseRules,
  accessory_purchase: purchaseRules,
  supplier_return: supplierReturnRules,
  transfer: transferRules,
  export: exportRules,
  factory_export: factoryExportRules,
  defect: defectRules,
  consignment: consignmentRules,
  stocktaking: stocktakingRules,
  production: productionRules,
}

export function goodsHoldings(goods: Goods): StockDocument {
  const { kind, id, display_id: number, status } = goods.document
  return { kind, id, number, status, holdings: GOODS_RULES[kind].holdings(goods) }
}
