import { scale } from '@shared/arithmetic'
import { MILLI } from '@shared/quantity'
import type { Valuation } from './tables'

export interface ValuationStep {
  after: Valuation
  value: number
  correction: number
}

export const NOTHING_IN_STOCK: Valuation = { quantity_milli: 0, value: 0, unit_cost: 0 }

function valued(quantity_milli: number, value: number, lastUnitCost: number): Valuation {
  return {
    quantity_milli,
    value,
    unit_cost: quantity_milli > 0 ? scale(value, MILLI, quantity_milli) : lastUnitCost,
  }
}

/** What a quantity is worth at the average. */
export function worth(stock: Valuation, quantityMilli: number): number {
  return stock.quantity_milli > 0
    ? scale(stock.value, quantityMilli, stock.quantity_milli)
    : scale(stock.unit_cost, quantityMilli, MILLI)
}

/** The last piece out takes all the value that remains. */
export function issue(stock: Valuation, quantityMilli: number): ValuationStep {
  const value = worth(stock, quantityMilli)
  const after = valued(stock.quantity_milli - quantityMilli, stock.value - value, stock.unit_cost)
  return { after, value: 0 - value, correction: 0 }
}

/** At or below zero an average means nothing, so the receipt's cost takes over and the rest is a correction. */
export function receive(stock: Valuation, quantityMilli: number, value: number): ValuationStep {
  const total = stock.quantity_milli + quantityMilli
  const totalValue = stock.quantity_milli > 0 ? stock.value + value : scale(value, total, quantityMilli)
  const after = valued(total, totalValue, scale(value, MILLI, quantityMilli))
  return { after, value, correction: totalValue - stock.value - value }
}

export function revalue(stock: Valuation, unitCost: number): ValuationStep {
  const value = scale(unitCost, stock.quantity_milli, MILLI)
  return {
    after: { quantity_milli: stock.quantity_milli, value, unit_cost: unitCost },
    value: 0,
    correction: value - stock.value,
  }
}
