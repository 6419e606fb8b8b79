import { accountName } from '@shared/cashbook'
import { present } from '@shared/collections'
import type { Day } from '@shared/dates'
import { type ReactElement, type ReactNode, useState } from 'react'
import { useForm } from 'react-hook-form'
import { type ResultOf, useRead } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField } from '../../ui/form'
import { DayField } from '../cashbook/fields'

interface Receipt {
  account_id: string
  amount: number
  day: Day
}

interface ReceiptDialogProps {
  title: string
  saveText?: string
  amountLabel: string
  amount: number
  /** Stands under the amount, and may follow what is typed there. */
  hint?(amount: number): string | undefined
  /** `id` is the same for every try, so the money is never recorded twice. */
  onSave(receipt: Receipt, options: { id: string }): Promise<unknown>
  onClose(): void
  children: ReactNode
}

function ReceiptForm(
  props: ReceiptDialogProps & { accounts: ResultOf<'reconciliation.accounts'> },
): ReactElement {
  const { title, saveText, amountLabel, amount, hint, onSave, onClose, accounts, children } = props
  const { t } = useTranslator()
  const [id] = useState(() => crypto.randomUUID())
  const today = useToday()
  const form = useForm<Receipt>({
    defaultValues: { account_id: accounts[0]?.id ?? '', amount, day: formatDay(today) },
  })
  return (
    <FormDialog
      title={title}
      form={form}
      saveText={saveText}
      onClose={onClose}
      onSave={(typed) => onSave({ ...typed, day: present(parseDay(typed.day)) }, { id })}
    >
      {children}
      <MoneyField
        control={form.control}
        name="amount"
        label={amountLabel}
        hint={hint?.(form.watch('amount') ?? amount)}
        autoFocus
      />
      <SelectField
        control={form.control}
        name="account_id"
        label={t('reconciliation.closing.account')}
        choices={accounts.map((account) => ({ value: account.id, label: accountName(account, t) }))}
      />
      <DayField control={form.control} name="day" label={t('reconciliation.closing.day')} />
    </FormDialog>
  )
}

/** Money from a carrier: how much, into which account, and when. */
export function ReceiptDialog(props: ReceiptDialogProps): ReactElement | null {
  const { data: accounts } = useRead('reconciliation.accounts', {})
  return accounts ? <ReceiptForm {...props} accounts={accounts} /> : null
}
