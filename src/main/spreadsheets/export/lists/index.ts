import { adSpendList } from './ads'
import { BANKING_LISTS } from './banking'
import { COMBO_LIST } from './combos'
import { GOODS_LISTS } from './goods'
import { importHistory } from './imports'
import { INVOICE_LISTS } from './invoices'
import { listings } from './listings'
import { MONEY_LISTS } from './money'
import { RECONCILIATION_LISTS } from './reconciliation'
import { SELLING_LISTS } from './selling'
import { warrantyList } from './warranties'

/** The lists that `exports.list` and `sampan export` can save. */
export const EXPORTED_LISTS = [
  ...SELLING_LISTS,
  ...GOODS_LISTS,
  adSpendList,
  warrantyList,
  importHistory,
  ...RECONCILIATION_LISTS,
  ...BANKING_LISTS,
  ...MONEY_LISTS,
  ...INVOICE_LISTS,
  COMBO_LIST,
  listings,
]

export type ExportedList = (typeof EXPORTED_LISTS)[number]['query']
