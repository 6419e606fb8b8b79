import { type KeyboardEvent, useState } from 'react'

export interface Cursor<Item> {
  selected: Item | undefined
  select(item: Item): void
  move(by: number): void
}

/** A place in a list that falls back to the item at `home` when its own goes away. */
export function useCursor<Item>(
  items: readonly Item[],
  idOf: (item: Item) => string,
  home = 0,
): Cursor<Item> {
  const [id, setId] = useState<string>()
  const found = items.findIndex((item) => idOf(item) === id)
  const index = found >= 0 ? found : Math.min(home, items.length - 1)
  return {
    selected: items[index],
    select: (item) => setId(idOf(item)),
    move(by) {
      const next = items[index + by]
      if (next) setId(idOf(next))
    },
  }
}

export function keepInView(element: HTMLElement | null): void {
  // With the frame, so that the page is laid out once.
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }))
}

/** Moves a cursor by the arrow keys. */
export function onArrows(move: (by: number) => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
    event.preventDefault()
    move(event.key === 'ArrowDown' ? 1 : -1)
  }
}
