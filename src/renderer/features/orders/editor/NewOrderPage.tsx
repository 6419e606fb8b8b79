import '../orders.css'
import { Button } from '@blueprintjs/core'
import { OrderStatus } from '@shared/order-status'
import { Route } from '@shared/routes'
import { type ReactElement, useEffect, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useNavigate } from 'react-router'
import { type ResultOf, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { FormError, NoteField, showInForm, TextField } from '../../../ui/form'
import { Page, Section } from '../../../ui/Page'
import { showSuccess } from '../../../ui/toasts'
import { useAction } from '../../../ui/use-action'
import { useShortcut } from '../../../ui/use-shortcut'
import { BuyerFields } from './BuyerFields'
import { blankDraft, type Draft, storeDraft, storedDraft, toOrderInput } from './draft'
import { ItemsEditor } from './ItemsEditor'
import { ChargeFields, OrderFields } from './OrderFields'

interface OrderFormProps {
  warehouses: ResultOf<'stock.listWarehouses'>
  /** The draft is done with, and a blank one has been stored in its place. */
  onFinished(): void
}

function OrderForm({ warehouses, onFinished }: OrderFormProps): ReactElement {
  const { t } = useTranslator()
  const navigate = useNavigate()
  const create = useAction('orders.create')
  const [isDiscarding, setIsDiscarding] = useState(false)
  const [defaultValues] = useState(() =>
    blankDraft({
      warehouse_id: warehouses.find((warehouse) => warehouse.is_default)?.id ?? '',
      ...storedDraft(),
    }),
  )
  const form = useForm<Draft>({ defaultValues })
  const { control, subscribe } = form
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values, name }) => name && storeDraft(values),
      }),
    [subscribe],
  )

  /** The next order most likely comes through the same channel. */
  function startAnother(): void {
    const { warehouse_id, source, status, carrier_name } = form.getValues()
    storeDraft(
      blankDraft({
        warehouse_id,
        source,
        carrier_name,
        status: status === OrderStatus.Confirmed ? status : OrderStatus.New,
      }),
    )
    onFinished()
  }

  const save = form.handleSubmit(async (draft) => {
    const order = await create.run(toOrderInput(draft), {
      id: draft.id,
      onFailure: (error) => showInForm(form, error),
    })
    if (!order) return
    showSuccess(t('orders.editor.created', { number: order.display_id }), {
      text: t('orders.editor.view'),
      onClick: () => navigate(`${Route.Orders}?open=${order.id}`),
    })
    startAnother()
  })
  useShortcut('Ctrl+Enter', save)

  const actions = (
    <>
      <span className="muted">{t('orders.editor.saveKey')}</span>
      <Button text={t('orders.editor.discard')} onClick={() => setIsDiscarding(true)} />
      <Button intent="primary" text={t('orders.editor.save')} disabled={create.isRunning} onClick={save} />
    </>
  )
  return (
    <Page title={t('orders.editor.title')} actions={actions} scrolls>
      <FormError message={form.formState.errors.root?.message} />
      <div className="order-editor">
        <div>
          <BuyerFields form={form} />
          <Section title={t('orders.list.products')}>
            <ItemsEditor form={form} />
          </Section>
          <div className="field-grid">
            <TextField control={control} name="carrier_name" label={t('orders.fields.carrier_name')} />
            <TextField control={control} name="tracking" label={t('orders.fields.tracking')} />
            <NoteField control={control} name="note_print" label={t('orders.fields.note_print')} />
            <NoteField control={control} name="note" label={t('orders.fields.note')} />
          </div>
        </div>
        <div>
          <div className="card">
            <OrderFields
              form={form}
              warehouses={warehouses.map(({ id, name }) => ({ value: id, label: name }))}
            />
          </div>
          <div className="card">
            <ChargeFields form={form} />
          </div>
        </div>
      </div>
      {isDiscarding && (
        <Confirm
          question={t('orders.editor.discardQuestion')}
          action={t('orders.editor.discard')}
          onConfirm={startAnother}
          onClose={() => setIsDiscarding(false)}
        />
      )}
    </Page>
  )
}

export default function NewOrderPage(): ReactElement | undefined {
  const { data: warehouses } = useRead('stock.listWarehouses', {})
  const [finishedCount, setFinishedCount] = useState(0)
  return (
    warehouses && (
      <OrderForm
        key={finishedCount}
        warehouses={warehouses}
        onFinished={() => setFinishedCount(finishedCount + 1)}
      />
    )
  )
}
