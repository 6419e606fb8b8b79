import { Button } from '@blueprintjs/core'
import type { CarrierClaim } from '@core/carriers/tables'
import type { OrderView } from '@core/orders/views'
import { isLive } from '@shared/carriers/bookings'
import { isComingBack, isWithCarrier } from '@shared/carriers/order-news'
import { serviceName } from '@shared/carriers/service-name'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { BookingCard } from '../bookings/BookingCard'
import { useMayBook } from '../bookings/connected'
import { QuoteDialog } from '../bookings/QuoteDialog'
import { CallDialog } from './CallDialog'
import { CarrierName, useCarriers } from './carrier'
import { ShipmentCard } from './ShipmentCard'
import { ShipmentDialog, WriteOffDialog } from './shipment-dialogs'
import { Timeline } from './Timeline'

function ClaimNotice({ claim }: { claim: CarrierClaim }): ReactElement {
  const { t } = useTranslator()
  const withdraw = useAction('shipments.withdrawClaim')
  const [isAsking, setIsAsking] = useState(false)
  const claimed = t('carriers.claims.claimed', { amount: claim.amount })
  return (
    <div className="notice tone-bad">
      <span className="grow">
        {[t(`carriers.claims.reasons.${claim.reason}`), claimed, claim.note].filter(Boolean).join(' · ')}
      </span>
      <Button size="small" text={t('carriers.claims.withdraw')} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <Confirm
          question={t('carriers.claims.confirmWithdraw')}
          action={t('carriers.claims.withdraw')}
          onConfirm={() => withdraw.run({ order_id: claim.order_id })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  )
}

/** The order's service and account; and its carrier, until a shipment shows that. */
function Booking({ order, hasShipments }: { order: OrderView; hasShipments: boolean }): ReactElement | null {
  const { t } = useTranslator()
  const carrier = useCarriers().find((one) => one.partner_id === order.partner_id)
  const account = carrier?.accounts.find((one) => one.id === order.partner_account_id)
  const facts = [
    order.service_partner && `${t('carriers.service')}: ${serviceName(order.service_partner, t)}`,
    account && `${t('carriers.account')}: ${account.name}`,
    !hasShipments && t('carriers.shipments.empty'),
  ].filter(Boolean)
  if (facts.length === 0) return null
  return (
    <div className="shipment-heading">
      {!hasShipments && <CarrierName partner_id={order.partner_id} carrier_name={order.carrier_name} />}
      <span className="muted">{facts.join(' · ')}</span>
    </div>
  )
}

export function ShipmentSection({ order }: { order: OrderView }): ReactElement | null {
  const { t } = useTranslator()
  const { data } = useRead('shipments.ofOrder', { order_id: order.id })
  const [dialog, setDialog] = useState<'add' | 'call' | 'writeOff' | 'book'>()
  const bookings = useRead('bookings.ofOrder', { order_id: order.id }).data ?? []
  const mayBook = useMayBook()
  const close = (): void => setDialog(undefined)
  if (!data || (order.received_at_shop && data.shipments.length === 0)) return null

  const { shipments, calls, claim } = data
  const isBookable =
    (phaseOf(order.status) === 'open' || order.status === OrderStatus.AwaitingPickup) &&
    !bookings.some(isLive) &&
    shipments.every(({ state }) => state === 'canceled' || isComingBack(state))
  const unshipped = bookings.filter(({ tracking }) => !shipments.some((one) => one.tracking === tracking))
  const opener = (text: string, opens: typeof dialog): ReactElement => (
    <Button size="small" variant="minimal" intent="primary" text={text} onClick={() => setDialog(opens)} />
  )
  const actions = (
    <div>
      {mayBook && isBookable && opener(t('bookings.book'), 'book')}
      {isWithCarrier(order.status) && opener(t('carriers.claims.writeOff'), 'writeOff')}
      {isWithCarrier(order.status) && opener(t('carriers.calls.add'), 'call')}
      {['open', 'out'].includes(phaseOf(order.status)) && opener(t('carriers.shipments.add'), 'add')}
    </div>
  )
  return (
    <Section title={t('carriers.shipments.title')} action={actions}>
      <div className="shipments">
        {claim && <ClaimNotice claim={claim} />}
        <Booking order={order} hasShipments={shipments.length + unshipped.length > 0} />
        {unshipped.map((booking) => (
          <BookingCard key={booking.id} booking={booking} />
        ))}
        {shipments.map((shipment) => (
          <ShipmentCard
            key={shipment.id}
            order={order}
            shipment={shipment}
            booking={bookings.find(({ tracking }) => tracking === shipment.tracking)}
          />
        ))}
        {calls.length > 0 && (
          <div className="shipment">
            <b>{t('carriers.calls.title')}</b>
            <Timeline
              steps={calls.map((one) => ({ ...one, text: t(`carriers.calls.outcomes.${one.outcome}`) }))}
            />
          </div>
        )}
      </div>
      {dialog === 'add' && <ShipmentDialog order={order} onClose={close} />}
      {dialog === 'book' && <QuoteDialog orderId={order.id} onClose={close} />}
      {dialog === 'call' && <CallDialog orderId={order.id} onClose={close} />}
      {dialog === 'writeOff' && <WriteOffDialog order={order} onClose={close} />}
    </Section>
  )
}
