export const RATINGS = [5, 4, 3, 2, 1] as const
/** This many stars or fewer is a complaint. */
export const LOW_RATING = 3

export const EVALUATION_TABS = ['all', 'unanswered', 'low', 'removed'] as const
export type EvaluationTab = (typeof EVALUATION_TABS)[number]
