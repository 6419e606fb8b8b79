import { Route } from '@shared/routes'

export function lotRoute(lotId: string): string {
  return `${Route.Lots}?open=${lotId}`
}

export function lotHistoryRoute(variationId: string, lotId: string, warehouseId?: string): string {
  const warehouse = warehouseId ? `&warehouse=${warehouseId}` : ''
  return `${Route.InventoryHistory}?variation=${variationId}&lot=${lotId}${warehouse}`
}
