import type { PrintableOrder } from '@core/printing/documents'
import type { Printer } from '@core/printing/tables'
import type { Shop } from '@core/shop/tables'
import { sum } from '@shared/arithmetic'
import { OrderStatus } from '@shared/order-status'
import { amountDue, amountOwed } from '@shared/order-totals'
import { fromMilli, toMilli } from '@shared/quantity'

/** What a template may read. */
export type Fields = Record<string, unknown>

const VOID_STATUSES: readonly number[] = [OrderStatus.Canceled, OrderStatus.Removed]

export function orderFields(shop: Shop, order: PrintableOrder): Fields {
  const collected = order.status === OrderStatus.MoneyCollected ? order.cod : 0
  const owed = amountOwed(order) - collected
  return {
    shop,
    sender_address: order.warehouse_address || shop.full_address,
    is_reprint: order.times_printed > 0,
    is_void: VOID_STATUSES.includes(order.status),
    order: {
      ...order,
      total_quantity: fromMilli(sum(order.items, (item) => toMilli(item.quantity))),
      amount_due: amountDue(order),
      amount_paid: amountDue(order) - owed,
      amount_owed: owed,
    },
  }
}

export function testPageFields(shop: Shop, printer: Printer, at: number): Fields {
  return { shop, printer, at, code: 'SAMPAN' }
}
