import { ExportStatus } from '@shared/goods/export'
import { type GoodsRules, lineHolding } from '../goods/rules'

const GONE: readonly number[] = [ExportStatus.Shipping, ExportStatus.Exported]

export const exportRules: GoodsRules = {
  holdings: ({ document, lines }) =>
    GONE.includes(document.status)
      ? lines.map((line) => lineHolding(line, document.warehouse_id, { onHand: -line.quantity_milli }))
      : [],
}
