import type { AccountView, CarrierView } from '@core/carriers/directory'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { Field, TextField } from '../../../ui/form'

const FIRST_COLOR = '#7961db'

export function CustomDialog({ carrier, onClose }: { carrier?: CarrierView; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const defaultValues = { name: carrier?.partner_name ?? '', color: carrier?.color ?? FIRST_COLOR }
  const form = useForm({ defaultValues })
  return (
    <FormDialog
      title={t(carrier ? 'carriers.settings.editCustom' : 'carriers.settings.addCustom')}
      form={form}
      onSave={(values) => call('carriers.saveCustom', { partner_id: carrier?.partner_id, ...values })}
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t('carriers.settings.name')} autoFocus />
      <Field<typeof defaultValues, string>
        control={form.control}
        name="color"
        label={t('carriers.settings.color')}
      >
        {({ id, value, onValueChange }) => (
          <input id={id} type="color" value={value} onChange={(event) => onValueChange(event.target.value)} />
        )}
      </Field>
    </FormDialog>
  )
}

interface AccountDialogProps {
  carrier: CarrierView
  account: AccountView | undefined
  onClose(): void
}

export function AccountDialog({ carrier, account, onClose }: AccountDialogProps): ReactElement {
  const { t } = useTranslator()
  const { name = '', customer_code = '', is_default = false } = account ?? {}
  const form = useForm({ defaultValues: { name, customer_code, is_default } })
  const hasOtherDefault = carrier.accounts.some((other) => other.is_default && other.id !== account?.id)
  return (
    <FormDialog
      title={t(account ? 'carriers.settings.editAccount' : 'carriers.settings.addAccount')}
      form={form}
      onSave={(values) =>
        call('carriers.saveAccount', { id: account?.id, partner_id: carrier.partner_id, ...values })
      }
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t('carriers.settings.name')} autoFocus />
      <TextField
        control={form.control}
        name="customer_code"
        label={t('carriers.settings.customerCode')}
        hint={t('carriers.settings.customerCodeHint')}
      />
      {hasOtherDefault && (
        <CheckField control={form.control} name="is_default" label={t('carriers.settings.makeDefault')} />
      )}
    </FormDialog>
  )
}
