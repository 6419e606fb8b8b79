import { Button } from '@blueprintjs/core'
import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { DayField } from '../cashbook/fields'
import './debts.css'

type Debts = ResultOf<'debts.broughtForward'>

function totalsOf(debts: Debts): { count: number; amount: number } {
  return { count: debts.length, amount: 0 - sum(debts, (debt) => debt.balance) }
}

function PaidEarlierDialog({ debts, onClose }: { debts: Debts; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const last = present(
    debts
      .map(({ since }) => since)
      .sort()
      .at(-1),
  )
  const form = useForm({ defaultValues: { through: formatDay(last) } })
  const through = parseDay(form.watch('through')) ?? ''
  return (
    <FormDialog
      title={t('debts.earlier.title')}
      saveText={t('debts.earlier.mark')}
      form={form}
      onSave={(values) => call('debts.markPaidEarlier', { through: present(parseDay(values.through)) })}
      onClose={onClose}
    >
      <DayField control={form.control} name="through" label={t('debts.earlier.through')} />
      <p>{t('debts.earlier.effect', totalsOf(debts.filter(({ since }) => since <= through)))}</p>
    </FormDialog>
  )
}

/** Shown in a shop that received purchases before Sampan recorded payments to suppliers. */
export function PaidEarlier(): ReactElement | null {
  const { t } = useTranslator()
  const { data: debts = [] } = useRead('debts.broughtForward', {})
  const [isAsking, setIsAsking] = useState(false)
  if (debts.length === 0) return null
  return (
    <div className="notice tone-warn row debts-earlier">
      <span className="grow">{t('debts.earlier.notice', totalsOf(debts))}</span>
      <Button size="small" text={t('debts.earlier.mark')} onClick={() => setIsAsking(true)} />
      {isAsking && <PaidEarlierDialog debts={debts} onClose={() => setIsAsking(false)} />}
    </div>
  )
}
