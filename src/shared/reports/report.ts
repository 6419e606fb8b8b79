import type { Measure, Side } from './measures'

/** Each side holds the measures that were asked for. */
export type Figures = Record<Side, Partial<Record<Measure, number>>>

export interface ReportRow extends Figures {
  key: string
  label: string
}

export interface Report {
  rows: ReportRow[]
  totals: Figures
  /** How many groups there are, including those that `top` left out. */
  group_count: number
}
