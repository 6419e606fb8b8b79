import type { KeyboardEvent } from 'react'

/** How far the up or down arrow moves a selection. It is 0 for any other key, which is left alone. */
export function arrowStep(event: KeyboardEvent): number {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return 0
  event.preventDefault()
  return event.key === 'ArrowDown' ? 1 : -1
}

/** A ref for the selected row. */
export function keepInSight(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' })
}
