import { fault } from '../frame/faults'
import type { Page } from './channel'

export interface NumberedPage<Row> {
  rows: Row[]
  /** Of rows, on all pages. */
  total: number
}

/**
 * Reads numbered pages from the last to the first. An order that changes meanwhile leaves the window, and those after
 * it move up a place: read forwards, one of them would slip onto a page that is already done, and be lost.
 */
export async function readBackwards<Row>(
  page: string | undefined,
  size: number,
  read: (number: number) => Promise<NumberedPage<Row>>,
): Promise<Page<Row>> {
  const [number = 1, totalBefore = 0] = page?.split('/').map(Number) ?? []
  const { rows, total } = await read(number)
  const last = Math.ceil(total / size)
  // Rows that have come in, as they can where clocks differ, push others onto pages that are done.
  if (total > totalBefore && last > 1) return { rows: [], next: `${last}/${total}` }
  return { rows, next: number > 1 ? `${number - 1}/${total || totalBefore}` : undefined }
}

/** The number of rows that a `next` of `readBackwards` stands for. */
export function totalOf({ next }: Page<unknown>): number {
  return Number(next?.split('/')[1] ?? 0)
}

/** Without its count, a full page would pass for the only one. */
export function totalIn(header: unknown): number {
  if (typeof header !== 'string' || !/^\d+$/.test(header)) throw fault('malformed')
  return Number(header)
}
