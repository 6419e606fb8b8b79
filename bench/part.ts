import type { Measurement } from './figures'

export interface BenchContext {
  /** How many orders the generated shop has. */
  orders: number
  /** A folder of the Online Retail data set's CSV files, to import in place of generated ones. */
  retail?: string
  /** Empty at first, and removed when the part ends. */
  scratch: string
}

export type Part = (context: BenchContext) => AsyncGenerator<Measurement>
