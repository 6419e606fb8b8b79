import '../calls/calls.css'
import type { EvaluationRow } from '@core/evaluations/list'
import { businessDate } from '@shared/dates'
import { RATINGS } from '@shared/evaluations'
import { fieldRefusal } from '@shared/failure'
import { sourcesFor } from '@shared/order-sources'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { DayField, NoteField, TextField } from '../../ui/form'
import { starsOf } from './Stars'

interface Values
  extends Pick<EvaluationRow, 'variation_id' | 'rating' | 'comment' | 'buyer_name' | 'source'> {
  order: string
  day: string
}

interface EvaluationDialogProps {
  /** The one that is edited. */
  row?: EvaluationRow
  /** The order that a new one is about. */
  orderNumber?: string
  onClose(): void
}

export function EvaluationDialog({ row, orderNumber, onClose }: EvaluationDialogProps): ReactElement {
  const { t, source, day: written, parseDay } = useTranslator()
  const { shop } = useSession()
  const form = useForm<Values>({
    defaultValues: {
      ...{ order: row?.order_number ?? orderNumber ?? '', variation_id: row?.variation_id ?? null },
      ...{ rating: row?.rating ?? 5, comment: row?.comment ?? '', buyer_name: row?.buyer_name ?? '' },
      ...{
        source: row?.source ?? null,
        day: written(row?.business_date ?? businessDate(Date.now(), shop.timezone)),
      },
    },
  })
  const { control } = form
  const reference = form.watch('order').trim()
  const found = useRead(
    'orders.resolve',
    { references: [reference] },
    { enabled: reference !== '', quiet: true },
  )
  const orderId = reference ? found.data?.[0]?.id : undefined
  const order = useRead('orders.get', { order_ids: orderId ? [orderId] : [] }, { enabled: Boolean(orderId) })
    .data?.[0]
  const lines = new Map(
    order?.items.map((item) => [
      item.variation_id,
      [item.name, item.variation_name].filter(Boolean).join(' · '),
    ]),
  )

  async function save({
    order: _typed,
    variation_id,
    day,
    buyer_name,
    source,
    ...said
  }: Values): Promise<void> {
    if (reference && !order) throw fieldRefusal('order', 'orders.errors.notFound', { order: reference })
    const subject = order
      ? { order_id: order.id, variation_id: variation_id && lines.has(variation_id) ? variation_id : null }
      : { buyer_name, source }
    await call('evaluations.save', { ...said, ...subject, id: row?.id, day: parseDay(day) ?? undefined })
  }

  return (
    <FormDialog
      title={t(row ? 'evaluations.edit' : 'evaluations.add')}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      {!orderNumber && (
        <TextField
          control={control}
          name="order"
          label={t('logFields.order_id')}
          hint={order ? order.bill_full_name || order.bill_phone_number : t('evaluations.orderHint')}
          disabled={Boolean(row?.order_id)}
          takesScans
          autoFocus
        />
      )}
      {order ? (
        <SelectField
          control={control}
          name="variation_id"
          label={t('common.product')}
          choices={[
            { value: null, label: t('evaluations.wholeOrder') },
            ...[...lines].map(([value, label]) => ({ value, label })),
          ]}
        />
      ) : (
        <div className="call-pair">
          <TextField control={control} name="buyer_name" label={t('calls.fields.customer')} />
          <SelectField
            control={control}
            name="source"
            label={t('logFields.source')}
            choices={[null, ...sourcesFor(shop.country_code)].map((value) => ({
              value,
              label: source(value),
            }))}
          />
        </div>
      )}
      <div className="call-pair">
        <SelectField
          control={control}
          name="rating"
          label={t('evaluations.fields.rating')}
          autoFocus={Boolean(orderNumber)}
          choices={RATINGS.map((value) => ({ value, label: `${value} ${starsOf(value)}` }))}
        />
        <DayField control={control} name="day" label={t('evaluations.fields.rated_at')} />
      </div>
      <NoteField control={control} name="comment" label={t('evaluations.fields.comment')} />
    </FormDialog>
  )
}
