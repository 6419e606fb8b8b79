import { Route } from '@shared/routes'

export const NEW_PRODUCT_ROUTE = `${Route.Products}/new`

export function editProductRoute(productId: string): string {
  return `${Route.Products}/edit/${productId}`
}

export function variationRoute(variationId: string): string {
  return `${Route.Products}?open=${variationId}`
}

export function historyRoute(variationId: string, warehouseId?: string): string {
  return `${Route.InventoryHistory}?variation=${variationId}${warehouseId ? `&warehouse=${warehouseId}` : ''}`
}
