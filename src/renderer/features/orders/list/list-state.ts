import { create } from 'zustand'
import type { DateChoice } from '../../../ui/DateRangeButton'

interface ListState {
  /** Undefined for the tab of all orders. */
  status: number | undefined
  search: string
  dates: DateChoice
  selectedIds: ReadonlySet<string>
}

export const UNFILTERED = { status: undefined, search: '', dates: 'allTime' } as const

/** Outlives the page, so that the list is as it was left after a visit elsewhere. */
export const useListState = create<ListState>(() => ({ ...UNFILTERED, selectedIds: new Set() }))

/** A selection is dropped with its list, so that a bulk action never reaches orders out of sight. */
export function changeFilter(change: Partial<Omit<ListState, 'selectedIds'>>): void {
  useListState.setState({ ...change, selectedIds: new Set() })
}

export function select(ids: Iterable<string>): void {
  useListState.setState({ selectedIds: new Set(ids) })
}
