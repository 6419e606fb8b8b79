import { sum } from '../arithmetic'
import { unique } from '../collections'
import type { MoneyFormat } from '../money'
import type { PaymentMethod } from '../payment-methods'

/** What the buyer handed over by one method. */
export interface Tender {
  method: PaymentMethod
  amount: number
}

export function tendered(tenders: readonly Tender[]): number {
  return sum(tenders, (tender) => tender.amount)
}

/** Change is given only from cash, so the other methods may not come to more than the sale. */
export function isOverpaidWithoutCash(tenders: readonly Tender[], due: number): boolean {
  return tendered(tenders.filter((tender) => tender.method !== 'cash')) > due
}

/** What the shop keeps by each method, once the change is given. */
export function keptPayments(tenders: readonly Tender[], due: number): Tender[] {
  const change = tendered(tenders) - due
  return [...Map.groupBy(tenders, (tender) => tender.method)].map(([method, ofMethod]) => ({
    method,
    amount: tendered(ofMethod) - (method === 'cash' ? change : 0),
  }))
}

const NOTES: Record<string, number[]> = {
  VND: [10_000, 50_000, 100_000, 200_000, 500_000],
  IDR: [5000, 10_000, 20_000, 50_000, 100_000],
  THB: [20, 50, 100, 500, 1000],
  PHP: [20, 50, 100, 500, 1000],
}
const QUICK_AMOUNTS = 4

/** For a currency whose notes are not listed: round figures of the amount's own size. */
function roundSteps(amount: number): number[] {
  const size = 10 ** Math.max(1, String(amount).length - 1)
  return [size / 10, size / 2, size, size * 5, size * 10]
}

/** The sums above an amount that a buyer is likeliest to hand over. */
export function quickCash(amount: number, { currency, decimals }: MoneyFormat): number[] {
  const steps = NOTES[currency]?.map((note) => note * 10 ** decimals) ?? roundSteps(amount)
  const sums = unique(steps.map((step) => Math.ceil(amount / step) * step))
    .filter((rounded) => rounded > amount)
    .sort((a, b) => a - b)
  return sums.length > QUICK_AMOUNTS ? [...sums.slice(0, QUICK_AMOUNTS - 1), ...sums.slice(-1)] : sums
}
