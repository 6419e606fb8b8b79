import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'

/** Without a customer, it asks for a phone, which need never have ordered. */
export function BlockDialog({ customerId, onClose }: { customerId?: string; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { phone: '', reason: '' } })
  return (
    <FormDialog
      title={t(customerId ? 'customers.block.action' : 'customers.block.phone')}
      form={form}
      onSave={(values) => call('customers.block', { ...values, id: customerId })}
      onClose={onClose}
    >
      {!customerId && (
        <TextField control={form.control} name="phone" label={t('customers.fields.phone')} autoFocus />
      )}
      <TextField
        control={form.control}
        name="reason"
        label={t('customers.block.reason')}
        hint={t('customers.block.hint')}
        autoFocus={Boolean(customerId)}
      />
    </FormDialog>
  )
}
