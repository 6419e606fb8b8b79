import type { AccountView } from '@core/cashbook/accounts'
import type { Transaction } from '@core/cashbook/tables'
import { type TransactionKind, TransactionStatus } from '@shared/cashbook'
import { present } from '@shared/collections'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CheckField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField, NoteField, TextField } from '../../ui/form'
import { AccountField, CategoryField, DayField } from './fields'
import './cashbook.css'

interface TransactionDialogProps {
  kind: TransactionKind
  /** The one to edit. Once it is effective, only its words can change. */
  transaction?: Transaction
  /** The first is offered, and the second for a transfer's other end. */
  accounts?: readonly AccountView[]
  onSaved?(id: string): void
  onClose(): void
}

export function TransactionDialog({
  kind,
  transaction,
  accounts = [],
  onSaved,
  onClose,
}: TransactionDialogProps): ReactElement {
  const { t } = useTranslator()
  const today = useToday()
  const [of] = useState(transaction && { id: transaction.id, revision: transaction.revision })
  const isFixed = transaction !== undefined && transaction.status !== TransactionStatus.New
  const form = useForm({
    defaultValues: {
      amount: transaction?.amount ?? 0,
      business_date: formatDay(transaction?.business_date ?? today),
      account_id: transaction?.account_id ?? accounts[0]?.id ?? '',
      to_account_id: transaction?.to_account_id ?? accounts[1]?.id ?? '',
      category_id: transaction?.category_id ?? '',
      party_name: transaction?.party_name ?? '',
      reference: transaction?.reference ?? '',
      note: transaction?.note ?? '',
      keeps_new: transaction !== undefined,
    },
  })
  const { control } = form
  const source = accounts.find((account) => account.id === form.watch('account_id'))
  const isOverdrawn = kind !== 'receipt' && source && form.watch('amount') > Math.max(0, source.balance ?? 0)

  async function save(): Promise<void> {
    const { keeps_new, business_date, to_account_id, party_name, reference, note, ...money } =
      form.getValues()
    const words = { party_name, reference, note }
    if (of && isFixed) return void (await call('transactions.reword', { of, ...words }))
    const saved = await call('transactions.save', {
      ...{ of, kind, ...money, ...words },
      to_account_id: kind === 'transfer' ? to_account_id : undefined,
      business_date: present(parseDay(business_date)),
      is_effective: !keeps_new,
    })
    onSaved?.(saved.id)
  }

  return (
    <FormDialog title={t(`cashbook.kinds.${kind}`)} form={form} onSave={save} onClose={onClose}>
      <div className="money-fields">
        {!isFixed && (
          <>
            <MoneyField control={control} name="amount" label={t('cashbook.amount')} autoFocus />
            <DayField control={control} name="business_date" label={t('cashbook.day')} />
            <AccountField
              control={control}
              name="account_id"
              label={t(kind === 'transfer' ? 'cashbook.fromAccount' : 'cashbook.account')}
            />
            {kind === 'transfer' ? (
              <AccountField control={control} name="to_account_id" label={t('cashbook.toAccount')} />
            ) : (
              <CategoryField
                control={control}
                name="category_id"
                label={t('cashbook.category')}
                direction={kind === 'receipt' ? 'in' : 'out'}
              />
            )}
          </>
        )}
        <TextField
          control={control}
          name="party_name"
          label={t(`cashbook.parties.${kind}`)}
          autoFocus={isFixed}
        />
        <TextField control={control} name="reference" label={t('cashbook.reference')} />
      </div>
      <NoteField control={control} name="note" label={t('cashbook.note')} />
      {!isFixed && <CheckField control={control} name="keeps_new" label={t('cashbook.keepNew')} />}
      {isOverdrawn && <div className="notice tone-warn">{t('cashbook.overdrawn', { ...source })}</div>}
    </FormDialog>
  )
}
