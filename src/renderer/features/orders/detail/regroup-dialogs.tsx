import type { OrderView } from '@core/orders/views'
import { OrderStatus } from '@shared/order-status'
import { amountDue } from '@shared/order-totals'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { useNavigate } from 'react-router'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, CheckListField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { MoneyField } from '../../../ui/form'
import { showSuccess } from '../../../ui/toasts'
import { noteOwnOrder } from '../../notifications/use-gathering'
import { type OrderDialogProps, PiecesTable } from './dialogs'
import { orderLink } from './links'

export function SplitDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const pieces = order.items.map((item) => ({ item_id: item.id, quantity: 0 }))
  const form = useForm({
    defaultValues: { revision: order.revision, pieces, shipping_fee: 0, is_restocking: false },
  })
  const { control } = form
  return (
    <FormDialog
      title={t('orders.actions.split')}
      form={form}
      onClose={onClose}
      onSave={async (values) => {
        const part = await call('orders.split', { order_id: order.id, ...values })
        noteOwnOrder(part.id)
        showSuccess(t('orders.split.done', { number: part.display_id }), {
          text: t('orders.editor.view'),
          onClick: () => navigate(orderLink(part.id)),
        })
      }}
    >
      <p className="muted">{t('orders.split.hint')}</p>
      <PiecesTable
        order={order}
        control={control}
        had={t('orders.split.ordered')}
        asked={t('orders.split.moved')}
      />
      {order.shipping_fee > 0 && (
        <MoneyField
          control={control}
          name="shipping_fee"
          label={t('orders.split.shipping', { amount: order.shipping_fee })}
        />
      )}
      <CheckField control={control} name="is_restocking" label={t('orders.split.restocking')} />
    </FormDialog>
  )
}

function MergeForm({ order, others, onClose }: OrderDialogProps & { others: OrderView[] }): ReactElement {
  const { t, money, status } = useTranslator()
  const shipping_fee = Math.max(...[order, ...others].map((one) => one.shipping_fee))
  const form = useForm({ defaultValues: { order_ids: others.map(({ id }) => id), shipping_fee } })
  const chosenIds = form.watch('order_ids')
  const willWait = others.some(
    (other) => chosenIds.includes(other.id) && other.status === OrderStatus.Restocking,
  )
  const choices = others.map((other) => {
    const goods = other.items
      .map(({ quantity, name }) => t('orders.merge.piece', { quantity, name }))
      .join(', ')
    const address = other.full_address !== order.full_address && other.full_address
    const parts = [other.display_id, status(other.status), goods, money(amountDue(other)), address]
    return { value: other.id, label: parts.filter(Boolean).join(' · ') }
  })
  return (
    <FormDialog
      title={t('orders.merge.title', { number: order.display_id })}
      form={form}
      onClose={onClose}
      onSave={async (values) => {
        const order_ids = [order.id, ...values.order_ids]
        const { merged } = await call('orders.merge', { ...values, order_ids, into_id: order.id })
        showSuccess(t('orders.merge.done', { count: merged, number: order.display_id }))
      }}
    >
      <p className="muted">{t('orders.merge.hint')}</p>
      <div className="merge-choices">
        <CheckListField
          control={form.control}
          name="order_ids"
          label={t('orders.merge.others')}
          choices={choices}
        />
      </div>
      {willWait && <p className="notice tone-warn">{t('orders.merge.waits')}</p>}
      <MoneyField control={form.control} name="shipping_fee" label={t('orders.merge.shipping')} autoFocus />
    </FormDialog>
  )
}

export function MergeDialog(props: OrderDialogProps): ReactElement | null {
  const { data: detail } = useRead('orders.detail', { order_id: props.order.id })
  const order_ids = detail?.mergeable_ids ?? []
  const { data: others } = useRead(
    'orders.get',
    { order_ids },
    { enabled: detail !== undefined, keepPrevious: true },
  )
  return others ? <MergeForm {...props} others={others} /> : null
}
