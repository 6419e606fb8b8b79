import { LIST_OVERSCAN_ROWS } from '@shared/display'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { type CallName, callForRows, type InputOf, type ResultOf } from '../app/api'

const STEP = 25
const WINDOW = 100

/** The queries that answer with one window of a long list. */
type ListName = {
  [Name in CallName]: ResultOf<Name> extends { rows: unknown[]; total: number } ? Name : never
}[CallName]

export interface RowSource<Row> {
  /** Changes when the list becomes another list, which then starts at its top. */
  identity: string
  /** Undefined until the first window has come. */
  total: number | undefined
  rowAt(index: number): Row | undefined
  onScroll(firstVisibleRow: number): void
}

export interface RowWindow<Name extends ListName> extends RowSource<ResultOf<Name>['rows'][number]> {
  result: ResultOf<Name> | undefined
}

/** Holds only the rows around those in sight, however long the list is. */
export function useRowWindow<Name extends ListName>(
  name: Name,
  input: Omit<InputOf<Name>, 'offset' | 'limit'>,
): RowWindow<Name> {
  const identity = JSON.stringify(input)
  const [position, setPosition] = useState({ identity, offset: 0 })
  const offset = position.identity === identity ? position.offset : 0
  const { data } = useQuery({
    queryKey: [name, input, offset],
    queryFn: async ({ signal }) => ({
      offset,
      result: await callForRows(name, { ...input, offset, limit: WINDOW } as InputOf<Name>, signal),
    }),
    placeholderData: keepPreviousData,
  })
  return {
    identity,
    result: data?.result,
    total: data?.result.total,
    rowAt: (index) => data?.result.rows[index - data.offset],
    onScroll(firstVisibleRow) {
      const wanted = Math.floor(Math.max(0, firstVisibleRow - LIST_OVERSCAN_ROWS) / STEP) * STEP
      if (wanted !== offset || position.identity !== identity) setPosition({ identity, offset: wanted })
    },
  }
}
