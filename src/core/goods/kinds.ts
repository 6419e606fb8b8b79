import type { GoodsKind } from '@shared/goods/kinds'
import { exportRules } from '../outgoing/export'
import { purchaseRules, supplierReturnRules } from '../purchasing/rules'
import type { StockDocument } from '../stock/settle'
import type { GoodsRules } from './rules'
import type { Goods } from './tables'

export const GOODS_RULES: Record<GoodsKind, GoodsRules> = {
  purchase: purchaseRules,
  accessory_purchase: purchaseRules,
  supplier_return: supplierReturnRules,
  export: exportRules,
}

export function goodsHoldings(goods: Goods): StockDocument {
  const { kind, id, display_id: number, status } = goods.document
  return { kind, id, number, status, holdings: GOODS_RULES[kind].holdings(goods) }
}
