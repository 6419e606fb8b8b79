import { addPayment, annotate } from './amend'
import { changeStatus, markUnpacked, receivePieces } from './change-status'
import { createOrder } from './create'
import { orderPage, selectIds, selectionFacts, statusCounts } from './list'
import { getOrders, listOrders, orderDetail, resolveOrders } from './read'

export const orderEntries = [
  createOrder,
  changeStatus,
  receivePieces,
  markUnpacked,
  addPayment,
  annotate,
  listOrders,
  getOrders,
  resolveOrders,
  orderDetail,
  orderPage,
  statusCounts,
  selectIds,
  selectionFacts,
]
