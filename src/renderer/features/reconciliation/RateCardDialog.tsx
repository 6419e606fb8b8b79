import { Button } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import type { RateCard } from '@core/reconciliation/rate-cards'
import { serviceName } from '@shared/carriers/service-name'
import { unique } from '@shared/collections'
import { WHOLE_RATE } from '@shared/order-totals'
import type { Zone } from '@shared/reconciliation/rate-card'
import type { ReactElement } from 'react'
import { useFieldArray, useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { Field, MoneyField, PercentField } from '../../ui/form'
import { CarrierSelect, useCarriers } from '../carriers/carrier'
import { type RateCardDraft, ZoneFields } from './ZoneFields'

const FIRST_STEP_GRAMS = 500
const RATE_PER_PERCENT = WHOLE_RATE / 100

export const toPercent = (rate: number): number => rate / RATE_PER_PERCENT
const toRate = (percent: number): number => Math.round(percent * RATE_PER_PERCENT)

function blankZone(name: string): Zone {
  const steps = [{ up_to_grams: FIRST_STEP_GRAMS, fee: 0 }]
  return { name, provinces: [], steps, extra_grams: FIRST_STEP_GRAMS, extra_fee: 0 }
}

function draftOf(card: RateCard | undefined, firstZone: string): RateCardDraft {
  if (card) return { ...card, cod_rate: toPercent(card.cod_rate), return_rate: toPercent(card.return_rate) }
  const free = { cod_rate: 0, cod_free_up_to: 0, cod_minimum: 0, return_rate: 0, return_fee: 0 }
  return { partner_id: null, service: '', zones: [blankZone(firstZone)], ...free }
}

export function RateCardDialog({
  card,
  onClose,
}: {
  card: RateCard | undefined
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: draftOf(card, t('reconciliation.rates.elsewhere')) })
  const { control } = form
  const zones = useFieldArray({ control, name: 'zones' })
  const carrier = useCarriers().find(({ partner_id }) => partner_id === form.watch('partner_id'))
  const services = unique(['', ...(carrier?.services ?? []), form.watch('service')])

  function save({ partner_id, cod_rate, return_rate, ...rest }: RateCardDraft): Promise<unknown> {
    const rates = { cod_rate: toRate(cod_rate), return_rate: toRate(return_rate) }
    return call('rateCards.save', { ...rest, ...rates, partner_id: Number(partner_id) })
  }

  return (
    <FormDialog isWide title={t('reconciliation.rates.card')} form={form} onSave={save} onClose={onClose}>
      <div className="rate-fields">
        <Field<RateCardDraft, number | null>
          control={control}
          name="partner_id"
          label={t('carriers.carrier')}
          validate={(id) => id !== null || t('carriers.errors.unknownCarrier')}
        >
          {({ id, value, onValueChange }) => (
            <CarrierSelect
              carrierOnly
              id={id}
              value={{ partner_id: value, partner_account_id: null, service_partner: '' }}
              onValueChange={(choice) => onValueChange(choice.partner_id)}
            />
          )}
        </Field>
        <SelectField
          control={control}
          name="service"
          label={t('carriers.service')}
          choices={services.map((value) => ({
            value,
            label: value ? serviceName(value, t) : t('reconciliation.rates.everyService'),
          }))}
        />
      </div>
      {zones.fields.map((zone, index) => (
        <ZoneFields
          key={zone.id}
          control={control}
          index={index}
          onRemove={zones.fields.length > 1 ? () => zones.remove(index) : undefined}
        />
      ))}
      <p>
        <Button
          icon={<Plus />}
          text={t('reconciliation.rates.addZone')}
          onClick={() => zones.append(blankZone(''))}
        />
      </p>
      <div className="rate-fields">
        <PercentField control={control} name="cod_rate" label={t('reconciliation.rates.codRate')} />
        <MoneyField control={control} name="cod_free_up_to" label={t('reconciliation.rates.codFree')} />
        <MoneyField control={control} name="cod_minimum" label={t('reconciliation.rates.codMinimum')} />
        <PercentField control={control} name="return_rate" label={t('reconciliation.rates.returnRate')} />
        <MoneyField control={control} name="return_fee" label={t('reconciliation.rates.returnFee')} />
      </div>
    </FormDialog>
  )
}
