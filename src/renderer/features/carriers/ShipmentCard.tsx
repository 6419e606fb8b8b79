import { Button } from '@blueprintjs/core'
import { Cross, Edit } from '@blueprintjs/icons'
import type { OrderView } from '@core/orders/views'
import { isRemark } from '@shared/carriers/bookings'
import { isShipmentState } from '@shared/carriers/shipment-states'
import { type ReactElement, useState } from 'react'
import type { ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { useAction } from '../../ui/use-action'
import { BookingFacts } from '../bookings/BookingCard'
import type { BookingRow } from '../bookings/labels'
import { CarrierName } from './carrier'
import { ShipmentBadge } from './ShipmentBadge'
import { ShipmentDialog, StateDialog } from './shipment-dialogs'
import { Timeline } from './Timeline'

interface ShipmentCardProps {
  order: OrderView
  shipment: ResultOf<'shipments.ofOrder'>['shipments'][number]
  booking: BookingRow | undefined
}

export function ShipmentCard({ order, shipment, booking }: ShipmentCardProps): ReactElement {
  const { t } = useTranslator()
  const remove = useAction('shipments.remove')
  const [dialog, setDialog] = useState<'state' | 'edit' | 'remove'>()
  const close = (): void => setDialog(undefined)
  const { tracking } = shipment
  const nameOf = (state: string): string => (isRemark(state) ? t(`bookings.remarks.${state}`) : state)
  const steps = shipment.events.map(({ state, happened_at, ...event }) => ({
    ...event,
    at: happened_at,
    text: isShipmentState(state) ? t(`carriers.states.${state}`) : nameOf(state),
  }))
  return (
    <article className="shipment" aria-label={tracking}>
      <div className="row">
        <div className="shipment-heading grow">
          <CarrierName partner_id={shipment.partner_id} carrier_name={shipment.carrier_name} />
          <b className="digits">{tracking}</b>
          <ShipmentBadge state={shipment.state} />
        </div>
        {shipment.state !== 'canceled' && (
          <Button size="small" text={t('carriers.shipments.record')} onClick={() => setDialog('state')} />
        )}
        {/* The carrier still has it under this code, so it is cancelled there, and not corrected here. */}
        {!booking?.is_followed && (
          <>
            <Button
              size="small"
              variant="minimal"
              icon={<Edit />}
              aria-label={t('carriers.shipments.edit')}
              onClick={() => setDialog('edit')}
            />
            <Button
              size="small"
              variant="minimal"
              icon={<Cross />}
              aria-label={t('common.delete')}
              onClick={() => setDialog('remove')}
            />
          </>
        )}
      </div>
      {booking && <BookingFacts booking={booking} />}
      <Timeline steps={steps} />
      {dialog === 'state' && <StateDialog order={order} shipment={shipment} onClose={close} />}
      {dialog === 'edit' && <ShipmentDialog order={order} shipment={shipment} onClose={close} />}
      {dialog === 'remove' && (
        <Confirm
          question={t('carriers.shipments.confirmRemove', { tracking })}
          action={t('common.delete')}
          onConfirm={() => remove.run({ order_id: order.id, tracking })}
          onClose={close}
        />
      )}
    </article>
  )
}
