import { Code, Day, Id, page, says, text } from '@core/engine/fields'
import { PROFIT_SECTIONS } from '@shared/books/profit'
import type { DayRange } from '@shared/dates'
import { PURCHASE_FIGURES, STEPS, StatisticsCan } from '@shared/statistics'
import { z } from 'zod'
import { job } from '../host/entries'

const range = { from: Day.optional(), to: Day.optional() }
const runsForward = ({ from, to }: DayRange): boolean => !from || !to || from <= to
const Overview = z
  .strictObject({ ...range, step: z.enum(STEPS).optional() })
  .refine(runsForward, { ...says('reports.errors.backwardRange'), path: ['from'] })

const ofCash = {
  needs: StatisticsCan.Cash,
  lane: 'reports',
  reads: ['money_entries', 'money_accounts', 'money_categories', 'transactions'],
} as const

const cash = job({
  name: 'statistics.cash',
  ...ofCash,
  input: Overview,
  run: async (input, context) => (await import('./cash')).cashStatistics(input, context),
})

const cashEntries = job({
  name: 'statistics.cashEntries',
  ...ofCash,
  input: z.strictObject({
    ...range,
    ...page,
    account_id: Id.optional(),
    topic: Code.optional(),
    method: Code.optional(),
    direction: z.enum(['in', 'out']).optional(),
  }),
  run: async (input, context) => (await import('./cash')).cashEntries(input, context),
})

const ofPurchases = {
  needs: StatisticsCan.Purchases,
  lane: 'reports',
  reads: ['goods_documents', 'goods_prices', 'purchase_charges', 'suppliers', 'products'],
} as const

const purchases = job({
  name: 'statistics.purchases',
  ...ofPurchases,
  input: Overview,
  run: async (input, context) => (await import('./purchases')).purchaseStatistics(input, context),
})

const purchaseDocuments = job({
  name: 'statistics.purchaseDocuments',
  ...ofPurchases,
  input: z.strictObject({
    ...range,
    figure: z.enum(PURCHASE_FIGURES),
    supplier_id: text(100).optional(),
    product_id: Id.optional(),
  }),
  run: async (input, context) => (await import('./purchases')).purchaseDocuments(input, context),
})

const ofFinance = {
  needs: StatisticsCan.Finance,
  lane: 'reports',
  reads: [
    'sale_entries',
    'money_entries',
    'debt_entries',
    'cost_entries',
    'money_categories',
    'manual_debts',
    'goods_notes',
  ],
} as const

const finance = job({
  name: 'statistics.finance',
  ...ofFinance,
  input: Overview,
  run: async (input, context) => (await import('./finance')).financeStatistics(input, context),
})

const statementPart = {
  sections: z.array(z.enum(PROFIT_SECTIONS)).min(1),
  lines: z.array(text(250)).optional(),
}

const profitDays = job({
  name: 'statistics.profitDays',
  ...ofFinance,
  input: z.strictObject({ ...range, ...statementPart }),
  run: async (input, context) => (await import('./profit-detail')).profitDays(input, context),
})

const profitDocuments = job({
  name: 'statistics.profitDocuments',
  ...ofFinance,
  input: z.strictObject({ day: Day, ...statementPart }),
  run: async (input, context) => (await import('./profit-detail')).profitDocuments(input, context),
})

export const statisticsJobs = [
  cash,
  cashEntries,
  purchases,
  purchaseDocuments,
  finance,
  profitDays,
  profitDocuments,
]
