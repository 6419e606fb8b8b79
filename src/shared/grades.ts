/** What became of a piece that should be in a returned box. `swapped`: something not ours came in its place. */
export const GRADES = ['good', 'damaged', 'swapped', 'missing'] as const
export type Grade = (typeof GRADES)[number]
export type GradeCounts = Record<Grade, number>
