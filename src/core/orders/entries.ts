import { addPayment, annotate } from './amend'
import { changeStatus, markUnpacked, receivePieces } from './change-status'
import { createOrder } from './create'
import { findDuplicates } from './duplicates'
import { setLock } from './lock'
import { findHolders, findScanned } from './lookups'
import { mergeOrders } from './merge'
import { getOrders, listOrders, orderDetail, resolveOrders } from './read'
import { splitOrder } from './split'
import { editWholeOrder } from './update'

export const orderEntries = [
  createOrder,
  editWholeOrder,
  mergeOrders,
  splitOrder,
  setLock,
  findDuplicates,
  findHolders,
  findScanned,
  changeStatus,
  receivePieces,
  markUnpacked,
  addPayment,
  annotate,
  listOrders,
  getOrders,
  resolveOrders,
  orderDetail,
]
