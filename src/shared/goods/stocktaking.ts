import { DocumentKind } from '../document-number'
import { Can } from '../permissions'
import type { GoodsScheme } from './scheme'

/** `Canceled` never touched stock; `Reversed` was approved and then taken back. */
export const StocktakeStatus = { Creating: -1, Counting: 0, Done: 1, Reversed: 2, Canceled: 7 } as const

export const STOCKTAKE_SCOPES = ['warehouse', 'category', 'shelf', 'scanned'] as const
export type StocktakeScope = (typeof STOCKTAKE_SCOPES)[number]

export const STOCKTAKE_VIEWS = ['all', 'uncounted', 'counted', 'different'] as const
export type StocktakeView = (typeof STOCKTAKE_VIEWS)[number]

const { Creating, Counting, Done, Reversed, Canceled } = StocktakeStatus

export const stocktakingScheme: GoodsScheme = {
  numbering: DocumentKind.Stocktaking,
  route: '/shop/product/stocktaking',
  needs: { anyOf: [Can.CountStock, Can.ApproveCounts] },
  noteGroup: 'count',
  title: 'stocktaking.title',
  name: 'stocktaking.name',
  slip: { party: 'stocktaking.party', quantity: 'stocktaking.book', done: 'stocktaking.counted' },
  statuses: [
    { id: Creating, label: 'stocktaking.creating', tone: 'plain', next: [Canceled, Counting] },
    { id: Counting, label: 'stocktaking.counting', tone: 'moving', next: [Canceled, Done] },
    { id: Done, label: 'stocktaking.done', tone: 'good', next: [Reversed] },
    { id: Canceled, label: 'goods.canceled', tone: 'bad', next: [], isCancelled: true },
    { id: Reversed, label: 'stocktaking.reversed', tone: 'bad', next: [], isCancelled: true },
  ],
}
