import type { Api } from '@main/ipc/registry'
import type { AppEvent } from '@shared/app-events'
import { connect, type TypedCall } from '@shared/rpc'
import type { WindowBridge } from '@shared/window-bridge'
import {
  keepPreviousData,
  QueryCache,
  QueryClient,
  type UseQueryResult,
  useQuery,
} from '@tanstack/react-query'
import { useEffect, useEffectEvent } from 'react'
import { showFailure } from '../ui/toasts'

declare global {
  interface Window {
    sampan: WindowBridge
  }
}

export type CallName = keyof Api
export type InputOf<Name extends CallName> = Api[Name]['input']
export type ResultOf<Name extends CallName> = Api[Name]['result']

const endpoint = connect({ ...window.sampan, onClose: () => {} })

/** Calls any entry of the registry. It rejects with a `Refusal`. */
export const call = endpoint.call as TypedCall<Api>

/** Calls a query whose result is large and plain, such as a window of a list. */
export async function callForRows<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
): Promise<ResultOf<Name>> {
  return JSON.parse((await endpoint.call(name, input, { signal, as_json: true })) as string)
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, query) {
      if (!query.meta?.quiet) showFailure(error)
    },
  }),
  defaultOptions: {
    // The shop is on this computer: results go stale only when it says so, and no network is involved.
    queries: { staleTime: Number.POSITIVE_INFINITY, gcTime: 30_000, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
})

const REFRESH_INTERVAL_MS = 250
const stale = new Set<string>()
let isResting = false

/** Refreshes at once after a quiet spell, and at most a few times a second during an import. */
async function refreshStale(): Promise<void> {
  if (isResting || stale.size === 0) return
  isResting = true
  const names = new Set(stale)
  stale.clear()
  const filter = {
    predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => names.has(String(queryKey[0])),
  }
  // A first fetch that is under way began before the change, and invalidating alone would let it stand.
  await queryClient.cancelQueries(filter)
  await Promise.all([
    queryClient.invalidateQueries(filter),
    new Promise((resolve) => setTimeout(resolve, REFRESH_INTERVAL_MS)),
  ])
  isResting = false
  await refreshStale()
}

endpoint.subscribe((event) => {
  if (event.type !== 'changed') return
  for (const name of event.queries) stale.add(name)
  void refreshStale()
})

export interface ReadOptions {
  enabled?: boolean
  /** Shows the last result while one for a new input is on its way. */
  keepPrevious?: boolean
  /** The caller shows a failure itself, in place of a toast. */
  quiet?: boolean
}

/** A query's result, refreshed whenever a table that it reads changes. */
export function useRead<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  { enabled, keepPrevious, quiet }: ReadOptions = {},
): UseQueryResult<ResultOf<Name>> {
  return useQuery<ResultOf<Name>>({
    // As it is, the checker would pair every name with every input, which is too many for it.
    queryKey: [name, input as unknown],
    queryFn: ({ signal }) => call(name, input, { signal }),
    enabled,
    meta: { quiet },
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  })
}

export function useAppEvent(listener: (event: AppEvent) => void): void {
  const onEvent = useEffectEvent(listener)
  useEffect(() => endpoint.subscribe((event) => onEvent(event)), [])
}

export function imageUrl(imageId: string): string {
  return `/images/${imageId}`
}
