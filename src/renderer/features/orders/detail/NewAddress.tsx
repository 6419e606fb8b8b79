import type { ReactElement } from 'react'
import { useAction } from '../../../ui/use-action'
import { Suggestions } from '../../address/AddressField'
import { useNewAddresses } from '../../address/use-new-address'
import type { OrderDetail } from './sections'

export function NewAddress({ order, limits }: Pick<OrderDetail, 'order' | 'limits'>): ReactElement | null {
  const suggestions = useNewAddresses(order)
  const update = useAction('orders.update')
  if (suggestions.length === 0 || limits.everything) return null
  return (
    <Suggestions
      suggestions={suggestions}
      onUse={({ full_address, shipping_address }) =>
        update.run({ order_id: order.id, revision: order.revision, full_address, shipping_address })
      }
    />
  )
}
