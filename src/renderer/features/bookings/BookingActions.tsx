import { Button } from '@blueprintjs/core'
import { carrierOf } from '@shared/carriers/booking-texts'
import { abilitiesOf } from '@shared/carriers/bookings'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showFailure } from '../../ui/toasts'
import type { BookingRow } from './labels'

type Action = 'cancel' | 'sendChange' | 'redeliver' | 'fetchLabel' | 'adopt' | 'absent' | 'dismiss'

/** What can be done about a booking as it stands, the likeliest first. */
function actionsFor(booking: BookingRow): Action[] {
  const { status, news_state, order_status, is_outdated, label } = booking
  if (status === 'queued') return ['cancel']
  if (status === 'unsure') return ['adopt', 'absent']
  const { changes, redelivers, hasLabel } = abilitiesOf(booking.service)
  const isOpen = booking.is_followed === 1 && booking.request === null
  const isInShop = phaseOf(order_status) === 'open' || order_status === OrderStatus.AwaitingPickup
  // Without a webhook, one carrier tells nothing, and staff hear of a failed delivery by other means.
  const mayHaveFailed =
    news_state === null
      ? order_status === OrderStatus.Shipped
      : ['undeliverable', 'returning'].includes(news_state)
  const offered: [Action, boolean][] = [
    ['sendChange', isOpen && changes && is_outdated === 1],
    ['redeliver', isOpen && redelivers && mayHaveFailed],
    ['fetchLabel', isOpen && hasLabel && isInShop && !is_outdated && label !== 'waiting'],
    ['dismiss', booking.needs_attention === 1],
    ['cancel', isOpen && [null, 'request_received', 'pickup_failed', 'other'].includes(news_state)],
  ]
  return offered.filter(([, isOffered]) => isOffered).map(([action]) => action)
}

function AdoptDialog({ booking, onClose }: { booking: BookingRow; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const { id, order_id, code } = booking
  const form = useForm({ defaultValues: { tracking: '' } })
  return (
    <FormDialog
      title={t('bookings.actions.adopt')}
      form={form}
      onSave={(values) => call('bookings.adopt', { id, order_id, ...values })}
      onClose={onClose}
    >
      <p className="muted">{t('bookings.adoptHint', { code, name: carrierOf(booking) })}</p>
      <TextField
        control={form.control}
        name="tracking"
        takesScans
        label={t('carriers.shipments.tracking')}
        autoFocus
      />
    </FormDialog>
  )
}

export function BookingActions({ booking }: { booking: BookingRow }): ReactElement | null {
  const { t } = useTranslator()
  const [asked, setAsked] = useState<Action>()
  const actions = actionsFor(booking)
  if (actions.length === 0) return null

  const { id, order_id, code } = booking
  const words = { code, name: carrierOf(booking) }
  const questions: Partial<Record<Action, string | false>> = {
    cancel: t('bookings.cancelQuestion', words),
    absent: t('bookings.absentQuestion', words),
    dismiss: booking.is_outdated === 1 && t('bookings.toldQuestion', words),
  }
  const close = (): void => setAsked(undefined)

  function run(action: Exclude<Action, 'adopt'>): void {
    const done =
      action === 'cancel'
        ? call('bookings.cancel', { order_ids: [order_id] })
        : call(`bookings.${action === 'absent' ? 'dismiss' : action}`, { id, order_id })
    done.catch(showFailure)
  }

  const question = asked && questions[asked]
  return (
    <div className="booking-actions">
      {actions.map((action) => (
        <Button
          key={action}
          size="small"
          text={t(`bookings.actions.${action}`)}
          onClick={() => (action === 'adopt' || questions[action] ? setAsked(action) : run(action))}
        />
      ))}
      {asked === 'adopt' && <AdoptDialog booking={booking} onClose={close} />}
      {question && asked !== 'adopt' && (
        <Confirm
          question={question}
          action={t(`bookings.actions.${asked}`)}
          onConfirm={() => run(asked)}
          onClose={close}
        />
      )}
    </div>
  )
}
