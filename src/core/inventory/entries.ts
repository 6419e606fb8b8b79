import { history, historyCount } from './history'
import { productForEditing } from './product'
import { variationDetail, variationPage } from './variations'
import { warehouseTotals } from './warehouses'

export const inventoryEntries = [
  variationPage,
  variationDetail,
  productForEditing,
  history,
  historyCount,
  warehouseTotals,
]
