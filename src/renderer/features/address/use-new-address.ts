import type { Description } from '@main/geo/addresses'
import { type AddressFields, VIETNAM } from '@shared/address'
import { isMarketplace } from '@shared/order-sources'
import { phaseOf } from '@shared/order-status'
import { useRead } from '../../app/api'
import { useSession } from '../../app/session'

interface Addressed extends AddressFields {
  status: number
  source: number | null
  received_at_shop: number | boolean
}

/** What an order's old-format address may have become. None once it is too late, or not the shop's, to change. */
export function useNewAddresses(order: Addressed): Description['suggestions'] {
  const { full_address, shipping_address } = order
  const isInVietnam = useSession().shop.country_code.includes(VIETNAM)
  const isOurs = phaseOf(order.status) === 'open' && !order.received_at_shop && !isMarketplace(order.source)
  const enabled = isInVietnam && isOurs && full_address !== ''
  const { data } = useRead(
    'geo.describe',
    { full_address, shipping_address, country_code: VIETNAM },
    { enabled, quiet: true },
  )
  return (enabled && data?.suggestions) || []
}
