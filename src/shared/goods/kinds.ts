import { present } from '../collections'
import { consignmentScheme } from './consignment'
import { defectScheme } from './defect'
import { exportScheme } from './export'
import { factoryExportScheme } from './factory-export'
import { productionScheme } from './production'
import { accessoryPurchaseScheme, purchaseScheme, supplierReturnScheme } from './purchase'
import type { GoodsScheme, GoodsStatus } from './scheme'
import { stocktakingScheme } from './stocktaking'
import { transferScheme } from './transfer'

export const GOODS_SCHEMES = {
  purchase: purchaseScheme,
  accessory_purchase: accessoryPurchaseScheme,
  supplier_return: supplierReturnScheme,
  transfer: transferScheme,
  export: exportScheme,
  factory_export: factoryExportScheme,
  defect: defectScheme,
  consignment: consignmentScheme,
  stocktaking: stocktakingScheme,
  production: productionScheme,
} satisfies Record<string, GoodsScheme>

export type GoodsKind = keyof typeof GOODS_SCHEMES
export const GOODS_KINDS = Object.keys(GOODS_SCHEMES) as GoodsKind[]

export function isGoodsKind(kind: string): kind is GoodsKind {
  return kind in GOODS_SCHEMES
}

export function goodsStatus({ kind, status }: { kind: GoodsKind; status: number }): GoodsStatus {
  return present(GOODS_SCHEMES[kind].statuses.find(({ id }) => id === status))
}

/** The page of one document, or with `new` of a blank one. */
export function goodsRoute(kind: GoodsKind, id: string): string {
  return `${GOODS_SCHEMES[kind].route}/${id}`
}
