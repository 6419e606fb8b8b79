import type { Connection } from '@core/connections/store'
import { Can } from '@shared/permissions'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'

export function useCarrierConnections(): Connection[] {
  return useRead('connections.active', { kind: 'carrier' }).data ?? []
}

/** Whether there is a carrier to book with, and the user may. */
export function useMayBook(): boolean {
  const isConnected = useCarrierConnections().length > 0
  return useMay(Can.SendToCarriers) && isConnected
}
