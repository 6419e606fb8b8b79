import type { OrderView } from '@core/orders/views'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { CarrierName } from './carrier'

export function ShipmentSection({ order }: { order: OrderView }): ReactElement {
  const { t } = useTranslator()
  return (
    <Section title={t('carriers.shipments.title')}>
      <div className="row">
        <CarrierName partner_id={order.partner_id} carrier_name={order.carrier_name} />
        <b className="digits">{order.tracking}</b>
      </div>
    </Section>
  )
}
