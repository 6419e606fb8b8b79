import type { OrderView } from '@core/orders/views'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { PackageCard } from './PackageCard'

/** An order without a service asks nothing, and shows nothing. */
export function OrderPackages({ order }: { order: OrderView }): ReactElement | null {
  const { t } = useTranslator()
  const enabled = order.items.some((item) => item.is_service)
  const packages = useRead('servicePackages.ofOrder', { order_id: order.id }, { enabled }).data ?? []
  if (packages.length === 0) return null
  return (
    <Section title={t('servicePackages.title')}>
      {packages.map((sold) => (
        <PackageCard key={sold.id} sold={sold} />
      ))}
    </Section>
  )
}

export function CustomerPackages({ customerId }: { customerId: string }): ReactElement | null {
  const { t } = useTranslator()
  const enabled = useMay([Can.ViewCustomers, Can.ManageOrders])
  const packages = useRead('servicePackages.ofCustomer', { customer_id: customerId }, { enabled }).data ?? []
  if (packages.length === 0) return null
  return (
    <Section title={t('servicePackages.title')}>
      {packages.map((sold) => (
        <PackageCard key={sold.id} sold={sold} namesOrder />
      ))}
    </Section>
  )
}
