import type { Offer } from '@shared/affiliate'
import { useRead } from '../../app/api'

/** Finds a warehouse's terms, if it is an affiliate's. */
export function useOffers(): (warehouseId: string | undefined) => Offer | undefined {
  const { data: offers } = useRead('affiliates.offers', {})
  return (warehouseId) => offers?.find((offer) => offer.warehouse_id === warehouseId)
}
