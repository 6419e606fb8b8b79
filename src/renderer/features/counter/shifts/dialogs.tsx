import type { ShiftReport } from '@core/counter/shift-report'
import { fieldRefusal } from '@shared/failure'
import { parseAmount } from '@shared/money'
import { tendered } from '@shared/payments/tenders'
import { type ReactElement, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { MoneyField, TextField } from '../../../ui/form'
import { showSuccess, showWarning } from '../../../ui/toasts'
import type { DialogProps } from '../sale-dialogs'
import { CashFigures, Difference, differenceText } from './shift-figures'

export function OpenShiftDialog({ onClose }: DialogProps): ReactElement {
  const { t } = useTranslator()
  const amount = useRead('counter.lastCount', {}).data
  const form = useForm({ defaultValues: { opening_float: 0 } })
  return (
    <FormDialog
      title={t('counter.shift.open')}
      form={form}
      onSave={(values) => call('counter.openShift', values)}
      onClose={onClose}
    >
      <MoneyField
        control={form.control}
        name="opening_float"
        label={t('counter.shift.float')}
        hint={typeof amount === 'number' && t('counter.shift.lastCount', { amount })}
        autoFocus
      />
    </FormDialog>
  )
}

const CASH_MOVES = ['cash_out', 'cash_in'] as const

export function MoveCashDialog({ onClose }: DialogProps): ReactElement {
  const { t } = useTranslator()
  const [id] = useState(() => crypto.randomUUID())
  const form = useForm<{ kind: (typeof CASH_MOVES)[number]; amount: number; reason: string }>({
    defaultValues: { kind: 'cash_out', amount: 0, reason: '' },
  })
  return (
    <FormDialog
      title={t('counter.shift.move')}
      form={form}
      onSave={(values) => call('counter.moveCash', values, { id })}
      onClose={onClose}
    >
      <MoneyField control={form.control} name="amount" label={t('counter.shift.amount')} autoFocus />
      <SelectField
        control={form.control}
        name="kind"
        label={t('counter.shift.kind')}
        choices={CASH_MOVES.map((value) => ({ value, label: t(`counter.shift.${value}`) }))}
      />
      <TextField control={form.control} name="reason" label={t('counter.shift.reason')} />
    </FormDialog>
  )
}

export function CloseShiftDialog({ shift, onClose }: DialogProps & { shift: ShiftReport }): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  // Text, because an empty money field means 0, and a stray Enter would write the whole drawer off.
  const form = useForm({ defaultValues: { counted: '', note: '' } })
  const counted = parseAmount(useWatch({ control: form.control, name: 'counted' }), shop)

  const tenders = useRead('counter.carts', {}).data?.flatMap(({ cart }) => cart.tenders) ?? []
  const amount = tendered(tenders.filter(({ method }) => method === 'cash'))

  async function save({ note }: { counted: string; note: string }): Promise<void> {
    if (counted === null) throw fieldRefusal('counted', 'errors.notAnAmount', { example: 185_000 })
    const { difference } = await call('counter.closeShift', { shift_id: shift.id, counted, note })
    const show = difference === 0 ? showSuccess : showWarning
    show(t('counter.shift.closed', { outcome: differenceText(difference, t) }))
  }

  return (
    <FormDialog title={t('counter.shift.close')} form={form} onSave={save} onClose={onClose}>
      {amount > 0 && !form.formState.errors.root && (
        <p className="notice tone-warn">{t('counter.errors.unfinishedCash', { amount })}</p>
      )}
      <div className="till-count">
        <CashFigures shift={shift} />
      </div>
      <TextField
        control={form.control}
        name="counted"
        label={t('counter.shift.counted')}
        hint={counted !== null && <Difference amount={counted - shift.expected} />}
        autoFocus
      />
      <TextField control={form.control} name="note" label={t('common.note')} />
    </FormDialog>
  )
}
