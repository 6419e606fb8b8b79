import type { OrderView } from '@core/orders/views'
import { ORDER_STATUSES } from '@shared/order-status'
import type { PaymentMethod } from '@shared/payment-methods'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { MoneyField, NoteField, QuantityField, TextField } from '../../../ui/form'
import { VariationLabel } from '../../../ui/labels'
import { usePaymentChoices, useStatusChoices } from '../choices'

export interface OrderDialogProps {
  order: OrderView
  onClose(): void
}

export function PaymentDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { t } = useTranslator()
  const [commandId] = useState(() => crypto.randomUUID())
  const form = useForm({
    defaultValues: { amount: order.cod, method: 'transfer_money' as PaymentMethod, isRefund: false },
  })
  const { control } = form
  return (
    <FormDialog
      title={t('orders.detail.addPayment')}
      form={form}
      onClose={onClose}
      onSave={({ amount, method, isRefund }) =>
        call(
          'orders.addPayment',
          { order_id: order.id, method, amount: isRefund ? -Math.abs(amount) : amount },
          { id: commandId },
        )
      }
    >
      <MoneyField control={control} name="amount" label={t('orders.detail.amount')} autoFocus />
      <SelectField
        control={control}
        name="method"
        label={t('orders.detail.method')}
        choices={usePaymentChoices()}
      />
      <CheckField control={control} name="isRefund" label={t('orders.detail.isRefund')} />
    </FormDialog>
  )
}

export function ShippingDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { t } = useTranslator()
  const { revision, carrier_name, tracking, note, note_print } = order
  const form = useForm({
    defaultValues: { revision, carrier_name, tracking: tracking ?? '', note, note_print },
  })
  const { control } = form
  return (
    <FormDialog
      title={t('orders.detail.shipping')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('orders.annotate', { order_id: order.id, ...values })}
    >
      <TextField control={control} name="carrier_name" label={t('orders.fields.carrier_name')} autoFocus />
      <TextField control={control} name="tracking" label={t('orders.fields.tracking')} />
      <NoteField control={control} name="note_print" label={t('orders.fields.note_print')} />
      <NoteField control={control} name="note" label={t('orders.fields.note')} />
    </FormDialog>
  )
}

export function CorrectionDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { t } = useTranslator()
  const statuses = useStatusChoices(ORDER_STATUSES.filter((status) => status !== order.status))
  const form = useForm({
    defaultValues: { from: order.status, to: statuses[0]?.value ?? 0, correction_reason: '' },
  })
  const { control } = form
  return (
    <FormDialog
      title={t('orders.move.correctTitle')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('orders.changeStatus', { order_ids: [order.id], ...values })}
    >
      <p className="muted">{t('orders.move.correctHint')}</p>
      <SelectField control={control} name="to" label={t('orders.fields.status')} choices={statuses} />
      <NoteField control={control} name="correction_reason" label={t('orders.move.reason')} />
    </FormDialog>
  )
}

export function PiecesDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { t, quantity } = useTranslator()
  const pieces = order.items.map((item) => ({ item_id: item.id, quantity: item.returned_quantity }))
  const form = useForm({ defaultValues: { pieces } })
  return (
    <FormDialog
      title={t('orders.move.receivePieces')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('orders.receivePieces', { order_id: order.id, ...values })}
    >
      <p className="muted">{t('orders.move.receiveHint')}</p>
      <table className="lines">
        <thead>
          <tr>
            <th>{t('common.product')}</th>
            <th className="figure">{t('orders.move.sold')}</th>
            <th className="figure quantity-column">{t('orders.move.received')}</th>
          </tr>
        </thead>
        <tbody>
          {order.items.map((item, index) => (
            <tr key={item.id}>
              <td>
                {item.name} <VariationLabel name={item.variation_name} />
              </td>
              <td className="figure">{quantity(item.quantity)}</td>
              <td>
                <QuantityField
                  control={form.control}
                  name={`pieces.${index}.quantity`}
                  label={t('orders.move.received')}
                  hideLabel
                  autoFocus={index === 0}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </FormDialog>
  )
}
