import { addPayment, annotate } from './amend'
import { changeStatus, markUnpacked, receivePieces } from './change-status'
import { createOrder } from './create'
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
]
