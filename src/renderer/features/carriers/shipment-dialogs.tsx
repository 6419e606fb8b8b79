import type { Shipment } from '@core/carriers/tables'
import type { OrderView } from '@core/orders/views'
import {
  CLAIM_REASONS,
  type ClaimReason,
  canFollow,
  SHIPMENT_STATES,
  type ShipmentState,
} from '@shared/carriers/shipment-states'
import { refusal } from '@shared/failure'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { Field, MoneyField, TextField } from '../../ui/form'
import { CarrierSelect } from './carrier'

interface DialogProps {
  order: OrderView
  onClose(): void
}

export function ShipmentDialog({
  order,
  shipment,
  onClose,
}: DialogProps & { shipment?: Shipment }): ReactElement {
  const { t } = useTranslator()
  const defaultValues = { tracking: shipment?.tracking ?? '', partner_id: (shipment ?? order).partner_id }
  const form = useForm({ defaultValues })
  return (
    <FormDialog
      title={t(shipment ? 'carriers.shipments.edit' : 'carriers.shipments.add')}
      form={form}
      onSave={(values) =>
        call('shipments.save', { order_id: order.id, replaces: shipment?.tracking, ...values })
      }
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="tracking"
        takesScans
        label={t('carriers.shipments.tracking')}
        hint={t('carriers.shipments.trackingHint')}
        autoFocus
      />
      <Field<typeof defaultValues, number | null>
        control={form.control}
        name="partner_id"
        label={t('carriers.carrier')}
      >
        {({ id, value, onValueChange }) => (
          <CarrierSelect
            id={id}
            carrierOnly
            value={{ partner_id: value, partner_account_id: null, service_partner: '' }}
            onValueChange={(choice) => onValueChange(choice.partner_id)}
          />
        )}
      </Field>
    </FormDialog>
  )
}

/** The step that most parcels take next. */
function usualNext(state: ShipmentState | null): ShipmentState {
  if (state === null || state === 'request_received') return 'on_the_way'
  if (state === 'undeliverable') return 'out_for_delivery'
  if (state === 'returning') return 'returned'
  if (state === 'returned') return 'canceled'
  return state === 'delivered' ? 'returning' : 'delivered'
}

export function StateDialog({
  order,
  shipment,
  onClose,
}: DialogProps & { shipment: Shipment }): ReactElement {
  const { t } = useTranslator()
  const { tracking } = shipment
  const form = useForm({ defaultValues: { state: usualNext(shipment.state), note: '' } })
  const states = SHIPMENT_STATES.filter((state) => canFollow(shipment.state, state))

  async function record(values: { state: ShipmentState; note: string }): Promise<void> {
    const news = { ...values, order_id: order.id, tracking, happened_at: new Date().toISOString() }
    if ((await call('shipments.recordState', news)).outcome === 'late')
      throw refusal('carriers.shipments.late')
  }

  return (
    <FormDialog
      title={t('carriers.shipments.recordTitle', { tracking })}
      form={form}
      onSave={record}
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="state"
        label={t('carriers.shipments.state')}
        choices={states.map((value) => ({ value, label: t(`carriers.states.${value}`) }))}
      />
      <TextField control={form.control} name="note" label={t('common.note')} autoFocus />
    </FormDialog>
  )
}

export function WriteOffDialog({
  order,
  onClose,
}: Omit<DialogProps, 'order'> & {
  order: Pick<OrderView, 'id' | 'display_id' | 'total_price' | 'discount'>
}): ReactElement {
  const { t } = useTranslator()
  const amount = order.total_price - order.discount
  const form = useForm({ defaultValues: { reason: 'lost' as ClaimReason, amount, note: '' } })
  return (
    <FormDialog
      title={`${t('carriers.claims.writeOff')} · ${order.display_id}`}
      form={form}
      onSave={(values) => call('shipments.writeOff', { order_id: order.id, ...values })}
      onClose={onClose}
    >
      <p className="muted">{t('carriers.claims.explanation')}</p>
      <SelectField
        control={form.control}
        name="reason"
        label={t('carriers.claims.reason')}
        choices={CLAIM_REASONS.map((value) => ({ value, label: t(`carriers.claims.reasons.${value}`) }))}
      />
      <MoneyField control={form.control} name="amount" label={t('carriers.claims.amount')} autoFocus />
      <TextField control={form.control} name="note" label={t('common.note')} />
    </FormDialog>
  )
}
