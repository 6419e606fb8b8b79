import type { OrderView } from '@core/orders/views'
import { type ReactElement, useState } from 'react'
import { type Control, useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField, SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { Field, MoneyField, QuantityField, TextField } from '../../ui/form'
import { QuantityInput } from '../../ui/NumberInput'
import { usePaymentChoices } from '../orders/choices'
import { exchangeInput, newDraft, type ReturnDraft, returnInput, type SoldLine } from './draft'
import { NewGoods } from './NewGoods'
import { Figures, LineName } from './parts'
import { useReasonChoices } from './reasons'

interface ReturnDialogProps {
  order: OrderView
  lines: readonly SoldLine[]
  onCreated(returnId: string): void
  onClose(): void
}

interface PiecesProps {
  lines: readonly SoldLine[]
  control: Control<ReturnDraft>
  isHere: boolean
}

function Pieces({ lines, control, isHere }: PiecesProps): ReactElement {
  const { t, quantity } = useTranslator()
  const within = (most: number) => (count: number | null) =>
    (count !== null && count >= 0 && count <= most) || t('returns.errors.atMost', { quantity: most })
  return (
    <table className="lines return-counts">
      <thead>
        <tr>
          <th>{t('returns.oldGoods')}</th>
          <th className="figure">{t('returns.returnable')}</th>
          <th className="figure return-count">{t('returns.returning')}</th>
          {isHere && <th className="figure return-count">{t('returns.damaged')}</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => (
          <tr key={line.id}>
            <td>
              <LineName line={line} />
            </td>
            <td className="figure">{quantity(line.returnable)}</td>
            <td>
              <Field<ReturnDraft, number | null>
                control={control}
                name={`items.${index}.quantity`}
                label={t('returns.returning')}
                hideLabel
                autoFocus={index === 0}
                validate={within(line.returnable)}
              >
                {(binding) => <QuantityInput {...binding} />}
              </Field>
            </td>
            {isHere && (
              <td>
                <QuantityField
                  control={control}
                  name={`items.${index}.damaged`}
                  label={t('returns.damaged')}
                  hideLabel
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** Takes pieces back from a delivered order; with new goods chosen, it is an exchange. */
export function ReturnDialog({
  order,
  lines: linesNow,
  onCreated,
  onClose,
}: ReturnDialogProps): ReactElement {
  const { t, money } = useTranslator()
  const [id] = useState(() => crypto.randomUUID())
  const [lines] = useState(() => linesNow.filter((line) => line.returnable > 0))
  const form = useForm({ defaultValues: newDraft(lines, order.received_at_shop) })
  const { control } = form
  const draft = form.watch()
  const isExchange = draft.new_items.length > 0
  const { data: quote } = useRead(
    'returns.quote',
    { ...exchangeInput(order.id, draft), note: '' },
    { keepPrevious: true, quiet: true },
  )
  const difference = quote ? quote.cost - quote.credit : 0
  const methods = usePaymentChoices()

  async function save(values: ReturnDraft): Promise<void> {
    const created = isExchange
      ? await call('returns.exchange', exchangeInput(order.id, values), { id })
      : await call('returns.create', returnInput(order.id, values), { id })
    onCreated(created.id)
  }

  const figures = quote && [
    { label: t('returns.value'), value: money(quote.value + quote.points_credit) },
    {
      label: t('rewards.paying.backAsPoints'),
      value: quote.points_credit > 0 && money(-quote.points_credit),
    },
    { label: t('returns.fee'), value: draft.fee > 0 && money(-draft.fee) },
    {
      label: t('returns.settledBefore'),
      value: quote.value - draft.fee > quote.credit && money(quote.credit + draft.fee - quote.value),
    },
    { label: t('returns.newGoodsCost'), value: isExchange && money(quote.cost) },
    {
      label: t(difference > 0 ? 'returns.buyerPays' : 'returns.refundDue'),
      value: money(Math.abs(difference)),
      isResult: true,
    },
  ]
  return (
    <FormDialog
      title={t('returns.createFor', { order: order.display_id })}
      form={form}
      isWide
      onClose={onClose}
      onSave={save}
    >
      <Pieces lines={lines} control={control} isHere={draft.is_at_counter} />
      <NewGoods form={form} order={order} />
      <CheckField
        control={control}
        name="is_at_counter"
        label={t(isExchange ? 'returns.exchangeAtCounter' : 'returns.atCounter')}
      />
      <div className="return-fields">
        <div className="return-fields">
          <SelectField
            control={control}
            name="reason_id"
            label={t('returns.reason')}
            choices={useReasonChoices()}
          />
          <MoneyField control={control} name="fee" label={t('returns.fee')} />
          <TextField control={control} name="note" label={t('common.note')} />
          {isExchange && !draft.is_at_counter && (
            <MoneyField control={control} name="shipping_fee" label={t('returns.shippingFee')} />
          )}
          {draft.is_at_counter && difference > 0 && (
            <SelectField control={control} name="method" label={t('returns.method')} choices={methods} />
          )}
        </div>
        <div role="status">{figures && <Figures figures={figures} />}</div>
      </div>
    </FormDialog>
  )
}
