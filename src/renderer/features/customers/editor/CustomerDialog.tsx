import { Button } from '@blueprintjs/core'
import type { CustomerRecord } from '@core/customers/store'
import { CHANNEL_ID_FIELDS } from '@shared/customers/channels'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'
import { AddressField } from '../../address/AddressField'
import { AvatarField } from './AvatarField'
import { type CustomerDraft, draftOf, NO_ADDRESS, NO_CHANNEL, rebased } from './draft'
import { LabelledInput, ListField } from './ListField'

interface CustomerDialogProps {
  /** As they are now, which may change while the dialog is open. Absent for a new one. */
  customer?: CustomerRecord
  onCreated?(id: string): void
  onClose(): void
}

export function CustomerDialog({ customer, onCreated, onClose }: CustomerDialogProps): ReactElement {
  const { t } = useTranslator()
  const [base, setBase] = useState(customer)
  const form = useForm<CustomerDraft>({ defaultValues: draftOf(customer) })
  const { control } = form
  const isOvertaken = customer?.revision !== base?.revision && !form.formState.isSubmitting

  async function save(draft: CustomerDraft): Promise<void> {
    if (base) await call('customers.update', { ...draft, id: base.id, revision: base.revision })
    else {
      const { id } = await call('customers.create', draft)
      onCreated?.(id)
    }
  }

  function takeTheirs(): void {
    form.reset(rebased(draftOf(base), form.getValues(), draftOf(customer)))
    setBase(customer)
  }

  return (
    <FormDialog
      isWide
      title={t(customer ? 'customers.editor.edit' : 'customers.editor.add')}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      {isOvertaken && (
        <div className="notice tone-warn customer-overtaken" role="status">
          <span className="grow">{t('customers.editor.overtaken')}</span>
          <Button text={t('customers.editor.takeTheirs')} onClick={takeTheirs} />
        </div>
      )}
      <div className="customer-form">
        <div>
          <TextField control={control} name="name" label={t('customers.fields.name')} autoFocus />
          <ListField control={control} name="phones" blank="" add={t('customers.editor.addPhone')}>
            {(phone, onChange, index) => (
              <LabelledInput
                label={t(index === 0 ? 'customers.fields.phone' : 'customers.fields.otherPhones')}
                value={phone}
                onChange={onChange}
              />
            )}
          </ListField>
        </div>
        <div>
          <TextField control={control} name="email" label={t('customers.fields.email')} />
          <div className="customer-codes">
            <TextField control={control} name="tax_code" label={t('customers.fields.tax_code')} />
            <ListField control={control} name="custom_ids" blank="">
              {(code, onChange) => (
                <LabelledInput label={t('customers.fields.custom_id')} value={code} onChange={onChange} />
              )}
            </ListField>
          </div>
        </div>
        <AvatarField control={control} />
      </div>
      <ListField control={control} name="addresses" blank={NO_ADDRESS} add={t('customers.editor.addAddress')}>
        {(address, onChange) => <AddressField value={address} onValueChange={onChange} />}
      </ListField>
      <ListField control={control} name="channels" blank={NO_CHANNEL} add={t('customers.editor.addChannel')}>
        {(ids, onChange, index) => (
          <>
            <div className="channel-ids">
              {CHANNEL_ID_FIELDS.map((field) => (
                <LabelledInput
                  key={field}
                  label={t(`customers.channelIds.${field}`)}
                  value={ids[field]}
                  onChange={(id) => onChange({ ...ids, [field]: id })}
                />
              ))}
            </div>
            {index === 0 && <p className="muted">{t('customers.editor.channelHint')}</p>}
          </>
        )}
      </ListField>
    </FormDialog>
  )
}
