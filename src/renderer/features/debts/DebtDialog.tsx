import { Button } from '@blueprintjs/core'
import type { ManualDebt } from '@core/debts/tables'
import { present } from '@shared/collections'
import { DebtType, type Party } from '@shared/debts'
import { fieldRefusal } from '@shared/failure'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField, NoteField, showInForm, TextField } from '../../ui/form'
import { CategoryField, DayField } from '../cashbook/fields'
import { PartyFields } from './PartyFields'

interface DebtDialogProps {
  /** With a `name` it is settled; without, it is only where the choice starts. */
  party: Party & { name?: string }
  debt?: ManualDebt
  onClose(): void
}

export function DebtDialog({ party, debt, onClose }: DebtDialogProps): ReactElement {
  const { t } = useTranslator()
  const today = useToday()
  const [of] = useState(debt && { id: debt.id, revision: debt.revision })
  const [isCancelling, setIsCancelling] = useState(false)
  const form = useForm({
    defaultValues: {
      party_kind: party.party_kind,
      party_id: party.party_id,
      type: debt?.type ?? (party.party_kind === 'supplier' ? DebtType.Payable : DebtType.Receivable),
      amount: debt?.amount ?? 0,
      business_date: formatDay(debt?.business_date ?? today),
      due_on: formatDay(debt?.due_on ?? ''),
      category_id: debt?.category_id ?? '',
      reference: debt?.reference ?? '',
      note: debt?.note ?? '',
    },
  })
  const { control } = form

  async function save(): Promise<void> {
    const values = form.getValues()
    if (!party.name && !values.party_id) throw fieldRefusal('party_id', 'debts.errors.noParty')
    await call('debts.save', {
      of,
      ...values,
      business_date: present(parseDay(values.business_date)),
      due_on: parseDay(values.due_on),
      category_id: values.category_id || null,
    })
  }

  const title = [debt?.display_id ?? t('debts.add'), party.name].filter(Boolean).join(' · ')
  return (
    <FormDialog title={title} form={form} onSave={save} onClose={onClose}>
      <div className="money-fields">
        {!party.name && <PartyFields form={form} />}
        <MoneyField
          control={control}
          name="amount"
          label={t('cashbook.amount')}
          autoFocus={Boolean(party.name)}
        />
        <SelectField
          control={control}
          name="type"
          label={t('debts.type')}
          choices={Object.values(DebtType).map((value) => ({ value, label: t(`debts.types.${value}`) }))}
        />
        <DayField control={control} name="business_date" label={t('cashbook.day')} />
        <DayField control={control} name="due_on" label={t('debts.dueOn')} isOptional />
        <CategoryField
          control={control}
          name="category_id"
          label={t('cashbook.category')}
          direction={form.watch('type') === DebtType.Receivable ? 'in' : 'out'}
          none={t('debts.noCategory')}
        />
        <TextField control={control} name="reference" label={t('cashbook.reference')} />
      </div>
      <NoteField control={control} name="note" label={t('cashbook.note')} />
      {of && (
        <Button
          variant="minimal"
          intent="danger"
          text={t('debts.cancel')}
          onClick={() => setIsCancelling(true)}
        />
      )}
      {of && isCancelling && (
        <Confirm
          question={t('debts.cancelQuestion')}
          action={t('debts.cancel')}
          onConfirm={() => call('debts.cancel', of).then(onClose, (error) => showInForm(form, error))}
          onClose={() => setIsCancelling(false)}
        />
      )}
    </FormDialog>
  )
}
