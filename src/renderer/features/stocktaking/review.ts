import type { ResultOf } from '../../app/api'

export type Review = ResultOf<'stocktaking.review'>
export type ReviewRow = Review['rows'][number]
