import { history, historyBalances, historyCount } from './history'
import { productForEditing } from './product'
import { listedIds, productCounts, productFamily, productPage } from './product-list'
import { variationDetail, variationPage } from './variations'
import { warehouseTotals } from './warehouses'

export const inventoryEntries = [
  productPage,
  listedIds,
  productFamily,
  productCounts,
  variationPage,
  variationDetail,
  productForEditing,
  history,
  historyCount,
  historyBalances,
  warehouseTotals,
]
