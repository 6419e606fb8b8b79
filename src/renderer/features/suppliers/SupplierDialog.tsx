import type { SupplierView } from '@core/suppliers/entries'
import { DEFAULT_LEAD_DAYS } from '@shared/goods/purchase'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { NoteField, TextField, WholeNumberField } from '../../ui/form'
import './suppliers.css'

type Values = Omit<SupplierView, 'id' | 'revision'>

const BLANK: Values = {
  name: '',
  phone: '',
  email: '',
  address: '',
  tax_code: '',
  lead_days: DEFAULT_LEAD_DAYS,
  note: '',
  is_active: true,
}

interface SupplierDialogProps {
  /** Absent for a new one. */
  supplier?: SupplierView
  onSaved?(id: string): void
  onClose(): void
}

export function SupplierDialog({ supplier, onSaved, onClose }: SupplierDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm<Values>({ defaultValues: supplier ?? BLANK })
  const [of] = useState(supplier && { id: supplier.id, revision: supplier.revision })
  const { control } = form

  async function save({
    name,
    phone,
    email,
    address,
    tax_code,
    lead_days,
    note,
    is_active,
  }: Values): Promise<void> {
    const saved = await call('suppliers.save', {
      of,
      name,
      phone,
      email,
      address,
      tax_code,
      lead_days,
      note,
      is_active,
    })
    onSaved?.(saved.id)
  }

  return (
    <FormDialog
      title={t(supplier ? 'suppliers.edit' : 'suppliers.add')}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <TextField control={control} name="name" label={t('suppliers.fields.name')} autoFocus />
      <div className="supplier-fields">
        <TextField control={control} name="phone" label={t('suppliers.fields.phone')} />
        <TextField control={control} name="email" label={t('suppliers.fields.email')} />
        <TextField control={control} name="tax_code" label={t('suppliers.fields.tax_code')} />
        <WholeNumberField
          control={control}
          name="lead_days"
          label={t('suppliers.fields.lead_days')}
          hint={t('suppliers.leadHint')}
        />
      </div>
      <TextField control={control} name="address" label={t('suppliers.fields.address')} />
      <NoteField control={control} name="note" label={t('common.note')} />
      {supplier && <CheckField control={control} name="is_active" label={t('suppliers.fields.is_active')} />}
    </FormDialog>
  )
}
