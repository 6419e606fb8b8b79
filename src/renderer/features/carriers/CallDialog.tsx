import { CALL_OUTCOMES, type CallOutcome } from '@shared/carriers/shipment-states'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'

export function CallDialog({ orderId, onClose }: { orderId: string; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { outcome: 'redeliver' as CallOutcome, note: '' } })
  return (
    <FormDialog
      title={t('carriers.calls.add')}
      form={form}
      onSave={(values) => call('shipments.addCall', { order_id: orderId, ...values })}
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="outcome"
        label={t('carriers.calls.outcome')}
        choices={CALL_OUTCOMES.map((value) => ({ value, label: t(`carriers.calls.outcomes.${value}`) }))}
      />
      <TextField control={form.control} name="note" label={t('common.note')} autoFocus />
    </FormDialog>
  )
}
