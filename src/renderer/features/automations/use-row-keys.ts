import { useState } from 'react'

interface RowKeys {
  at(place: number): number
  remove(place: number): void
  /** With the row before it. */
  swap(place: number): void
}

function rowKeys(): RowKeys {
  const keys: number[] = []
  let next = 0
  const at = (place: number): number => {
    keys[place] ??= next++
    return keys[place]
  }
  return {
    at,
    remove: (place) => void keys.splice(place, 1),
    swap: (place) => void keys.splice(place - 1, 2, at(place), at(place - 1)),
  }
}

/** Keys for rows that have no ids, so that half-typed text stays with its own row. */
export function useRowKeys(): RowKeys {
  return useState(rowKeys)[0]
}
