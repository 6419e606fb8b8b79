import { Button } from '@blueprintjs/core'
import { Trash } from '@blueprintjs/icons'
import { present } from '@shared/collections'
import { OrderSource, sourcesFor } from '@shared/order-sources'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useSession, useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { DayField, MoneyField, TextField } from '../../ui/form'
import { showFailure } from '../../ui/toasts'

export type AdRow = ResultOf<'ads.page'>['rows'][number]

type Typed = Omit<AdRow, 'id' | 'amount'> & { amount: number | null }

/** Without a row, it adds one. */
export function AdSpendDialog({ row, onClose }: { row?: AdRow; onClose(): void }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { shop } = useSession()
  const today = useToday()
  const [isRemoving, setIsRemoving] = useState(false)
  const blank = {
    id: undefined,
    day: today,
    source: OrderSource.Facebook,
    ad_account: '',
    ad_id: '',
    name: '',
    amount: null,
  }
  const { id, ...values } = row ?? blank
  const form = useForm<Typed>({ defaultValues: { ...values, day: formatDay(values.day) } })
  const { control } = form
  const sources = [...sourcesFor(shop.country_code), null].map((value) => ({
    value,
    label: translator.source(value),
  }))
  return (
    <FormDialog
      title={t(id ? 'ads.edit' : 'ads.add')}
      form={form}
      onClose={onClose}
      onSave={({ day, amount, ...typed }) =>
        call('ads.save', { ...typed, id, day: present(parseDay(day)), amount: present(amount) })
      }
    >
      <DayField control={control} name="day" label={t('ads.day')} />
      <SelectField
        control={control}
        name="source"
        label={t('imports.fields.orders.source')}
        choices={sources}
      />
      <MoneyField control={control} name="amount" label={t('ads.amount')} autoFocus />
      <TextField control={control} name="name" label={t('ads.name')} />
      <TextField control={control} name="ad_account" label={t('ads.account')} />
      <TextField control={control} name="ad_id" label={t('ads.adId')} />
      {id && (
        <Button
          variant="minimal"
          intent="danger"
          icon={<Trash />}
          text={t('ads.remove')}
          onClick={() => setIsRemoving(true)}
        />
      )}
      {id && isRemoving && (
        <Confirm
          question={t('ads.removeQuestion', { amount: row?.amount })}
          action={t('ads.remove')}
          onConfirm={() => call('ads.remove', { id }).then(onClose, showFailure)}
          onClose={() => setIsRemoving(false)}
        />
      )}
    </FormDialog>
  )
}
