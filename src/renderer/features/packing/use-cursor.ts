import { useState } from 'react'

export interface Cursor<Item> {
  selected: Item | undefined
  select(item: Item): void
  move(by: number): void
}

/** A place in a list that falls back to the first item when its own goes away. */
export function useCursor<Item>(items: readonly Item[], idOf: (item: Item) => string): Cursor<Item> {
  const [id, setId] = useState<string>()
  const index = Math.max(
    0,
    items.findIndex((item) => idOf(item) === id),
  )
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
  element?.scrollIntoView({ block: 'nearest' })
}
