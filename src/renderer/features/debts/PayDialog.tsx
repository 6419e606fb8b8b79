import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { allocateOldestFirst, type Party } from '@shared/debts'
import { refusal } from '@shared/failure'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField, TextField } from '../../ui/form'
import { MoneyInput } from '../../ui/NumberInput'
import { showSuccess } from '../../ui/toasts'
import { AccountField, CategoryField, DayField } from '../cashbook/fields'
import './debts.css'

const DOCUMENTS_SHOWN = 100

interface PayProps {
  party: Party
  kind: 'receipt' | 'payment'
  onClose(): void
}

/** By document, how much of its debt is settled. Null is text that is no amount. */
type Shares = Record<string, number | null>

function PayForm({
  party,
  kind,
  debts,
  accountId,
  onClose,
}: PayProps & { debts: ResultOf<'debts.items'>; accountId: string }): ReactElement {
  const { t, amount: figure } = useTranslator()
  const sign = kind === 'receipt' ? 1 : -1
  const form = useForm({
    defaultValues: {
      amount: Math.max(0, sign * debts.balance),
      account_id: accountId,
      business_date: formatDay(useToday()),
      waived: 0,
      category_id: '',
      reference: '',
      note: '',
    },
  })
  const { control } = form
  const [typed, setTyped] = useState<Shares>()
  const settled = (form.watch('amount') ?? 0) + (form.watch('waived') ?? 0)
  const oldestFirst = allocateOldestFirst(debts.rows, sign * settled, party.party_kind)
  const shares: Shares =
    typed ?? Object.fromEntries(oldestFirst.map((one) => [one.document_id, Math.abs(one.amount)]))
  const allocationsOf = (chosen: Shares): { document_id: string; amount: number }[] =>
    debts.rows.map(({ document_id, balance }) => ({
      document_id,
      amount: (chosen[document_id] ?? 0) * Math.sign(balance),
    }))
  const takenBy = (chosen: Shares): number => sign * sum(allocationsOf(chosen), (one) => one.amount)
  const isWhole = debts.total === debts.rows.length
  const advance = typed || isWhole ? settled - takenBy(shares) : 0

  function share(documentId: string, amount: number | null): void {
    const chosen = { ...shares, [documentId]: amount }
    setTyped(chosen)
    form.setValue('amount', Math.max(0, takenBy(chosen) - (form.getValues('waived') ?? 0)))
  }

  async function save(): Promise<void> {
    if (Object.values(shares).includes(null)) throw refusal('errors.notAnAmount', { example: 185_000 })
    const values = form.getValues()
    const business_date = present(parseDay(values.business_date))
    const paid = await call('debts.pay', {
      ...party,
      kind,
      ...values,
      business_date,
      allocations: typed && allocationsOf(typed),
    })
    showSuccess(t('debts.recorded', { number: paid.display_id }))
  }

  return (
    <FormDialog
      isWide
      title={`${t(`cashbook.add.${kind}`)} · ${debts.name}`}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <div className="debt-payment-fields">
        <MoneyField control={control} name="amount" label={t('cashbook.amount')} autoFocus />
        <AccountField control={control} name="account_id" label={t('cashbook.account')} />
        <DayField control={control} name="business_date" label={t('cashbook.day')} />
        <MoneyField control={control} name="waived" label={t('debts.waived')} />
        <CategoryField
          control={control}
          name="category_id"
          label={t('debts.waivedAs')}
          direction={kind === 'receipt' ? 'out' : 'in'}
        />
        <TextField control={control} name="reference" label={t('cashbook.reference')} />
      </div>
      <TextField
        control={control}
        name="note"
        label={t('cashbook.note')}
        hint={debts.total > 0 && t('debts.oldestFirst')}
      />
      <div className="debt-allocations" hidden={debts.total === 0}>
        <table className="lines">
          <thead>
            <tr>
              <th>{t('debts.document')}</th>
              <th>{t('debts.since')}</th>
              <th className="figure">{t('debts.left')}</th>
              <th className="figure">{t('debts.thisTime')}</th>
            </tr>
          </thead>
          <tbody>
            {debts.rows.map(({ document_id, document_kind, document_number, since, balance }) => (
              <tr key={document_id}>
                <td>{`${t(`debts.documents.${document_kind}`)} ${document_number}`}</td>
                <td className="digits">{formatDay(since)}</td>
                <td className="figure">{figure(sign * balance)}</td>
                <td>
                  <MoneyInput
                    aria-label={`${t('debts.thisTime')} ${document_number}`}
                    value={document_id in shares ? (shares[document_id] ?? null) : 0}
                    onValueChange={(amount) => share(document_id, amount)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!isWhole && (
        <p className="muted">{t('debts.firstShown', { shown: debts.rows.length, total: debts.total })}</p>
      )}
      {advance > 0 && <div className="notice tone-warn">{t('debts.advanceLeft', { amount: advance })}</div>}
    </FormDialog>
  )
}

export function PayDialog(props: PayProps): ReactElement | null {
  const { data: debts } = useRead('debts.items', { ...props.party, limit: DOCUMENTS_SHOWN })
  const account = useRead('cashbook.accounts', {}).data?.find((one) => one.methods.includes('transfer_money'))
  return debts && account ? <PayForm {...props} debts={debts} accountId={account.id} /> : null
}
