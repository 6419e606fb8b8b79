import type { OrderView } from '@core/orders/views'
import { ORDER_STATUSES, phaseOf } from '@shared/order-status'
import { amountOwed } from '@shared/order-totals'
import type { PaymentMethod } from '@shared/payment-methods'
import { type ReactElement, useState } from 'react'
import { type Control, type FieldValues, type Path, useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { MoneyField, NoteField, QuantityField } from '../../../ui/form'
import { VariationLabel } from '../../../ui/labels'
import { usePaymentChoices, useStatusChoices } from '../choices'

export interface OrderDialogProps {
  order: OrderView
  onClose(): void
}

export function PaymentDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { t } = useTranslator()
  const [commandId] = useState(() => crypto.randomUUID())
  const refundDue = phaseOf(order.status) === 'void' ? order.prepaid : -amountOwed(order)
  const form = useForm({
    defaultValues: {
      amount: refundDue > 0 ? refundDue : order.cod,
      method: 'transfer_money' as PaymentMethod,
      isRefund: refundDue > 0,
    },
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

interface PiecesTableProps<Values extends FieldValues> {
  order: OrderView
  /** Of a form with a `pieces` row for each of the order's lines. */
  control: Control<Values>
  /** The headings over what the order has, and over what is typed. */
  had: string
  asked: string
}

export function PiecesTable<Values extends FieldValues>({
  order,
  control,
  had,
  asked,
}: PiecesTableProps<Values>): ReactElement {
  const { t, quantity } = useTranslator()
  return (
    <table className="lines pieces">
      <thead>
        <tr>
          <th>{t('common.product')}</th>
          <th className="figure">{had}</th>
          <th className="figure quantity-column">{asked}</th>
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
                control={control}
                name={`pieces.${index}.quantity` as Path<Values>}
                label={asked}
                hideLabel
                autoFocus={index === 0}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function PiecesDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { t } = useTranslator()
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
      <PiecesTable
        order={order}
        control={form.control}
        had={t('orders.move.sold')}
        asked={t('orders.move.received')}
      />
    </FormDialog>
  )
}
