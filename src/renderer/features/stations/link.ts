import type { ListedStation, SharingStatus } from '@main/sharing/entries'
import { useQuery } from '@tanstack/react-query'
import { call, queryClient } from '../../app/api'

/** No table changes when a station goes quiet or a port is lost, so these are asked for again and again. */
const POLL_MS = 5000

export function useSharing(): SharingStatus | undefined {
  return useQuery({
    queryKey: ['sharing.status', {}],
    queryFn: () => call('sharing.status', {}),
    refetchInterval: ({ state }) => state.data?.role === 'sharing' && POLL_MS,
    staleTime: 0,
    meta: { quiet: true },
  }).data
}

export function useListedStations(enabled = true): ListedStation[] | undefined {
  return useQuery({
    queryKey: ['sharing.stations', {}],
    queryFn: () => call('sharing.stations', {}),
    refetchInterval: POLL_MS,
    staleTime: 0,
    enabled,
    meta: { quiet: true },
  }).data
}

export function refreshSharing(): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => String(queryKey[0]).startsWith('sharing.'),
  })
}
