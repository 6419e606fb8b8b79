import type { Bill } from '@core/printing/counter-jobs'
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
      weight_kg: fromMilli(order.weight_grams),
      amount_due: amountDue(order),
      amount_paid: amountDue(order) - owed,
      amount_owed: owed,
    },
  }
}

/** A bill is drawn as the receipt of an order that is still to be paid. */
export function billFields(shop: Shop, bill: Bill): Fields {
  const blanks = { shipping_fee: 0, surcharge: 0, note_print: '', tenders: [] }
  return {
    shop,
    is_bill: true,
    order: { ...blanks, ...bill, amount_owed: bill.amount_due - bill.amount_paid },
  }
}

export function testPageFields(shop: Shop, printer: Printer, at: number): Fields {
  return { shop, printer, at, code: 'SAMPAN' }
}
