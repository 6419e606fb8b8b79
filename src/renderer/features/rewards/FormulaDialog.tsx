import './rewards.css'
import { Button } from '@blueprintjs/core'
import { Cross, Plus } from '@blueprintjs/icons'
import type { StoredFormula } from '@core/rewards/formulas'
import { COMMISSION_TYPES, type CommissionFormula, type CommissionLevel, EARNERS } from '@shared/commission'
import { sourcesFor } from '@shared/order-sources'
import type { ReactElement } from 'react'
import { type UseFormReturn, useFieldArray, useForm } from 'react-hook-form'
import { call, type InputOf } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { CheckListField, SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField, PercentField, TextField, WholeNumberField } from '../../ui/form'
import { toPercent, toRate } from '../selling/tax-rate'
import { useMembers } from '../staff/members'

const PAYS = ['percent', 'unit', 'order'] as const

/** An amount and a percentage are typed apart, so that changing how it is paid never reads one as the other. */
interface Pay {
  amount: number
  percent: number
}

interface Values extends Pick<CommissionFormula, 'name' | 'type' | 'setting' | 'source' | 'user_ids'>, Pay {
  is_revenue: boolean
  levels: (Pay & { condition: number; pay: (typeof PAYS)[number] })[]
}

const BLANK_LEVEL: Values['levels'][number] = { condition: 0, pay: 'percent', amount: 0, percent: 0 }

function typed(value: number, isPercent: boolean): Pay {
  return isPercent ? { amount: 0, percent: toPercent(value) } : { amount: value, percent: 0 }
}

export function payOf({
  is_percent,
  by_unit,
}: Pick<CommissionLevel, 'is_percent' | 'by_unit'>): (typeof PAYS)[number] {
  return (is_percent && 'percent') || (by_unit ? 'unit' : 'order')
}

function valuesOf(formula: StoredFormula | undefined): Values {
  const { name = '', type = 'percent', value = 0, levels = [], source = [], user_ids = [] } = formula ?? {}
  const typedLevels = levels.map((level) => ({
    condition: level.condition,
    pay: payOf(level),
    ...typed(level.value, level.is_percent),
  }))
  return {
    ...{ name, type, source, user_ids, ...typed(value, type === 'percent') },
    setting: formula?.setting ?? { user_type: 'assignee', revenue: 0 },
    is_revenue: levels[0]?.is_revenue ?? true,
    levels: levels.length > 0 ? typedLevels : [BLANK_LEVEL],
  }
}

function inputOf({
  amount,
  percent,
  is_revenue,
  levels,
  ...fields
}: Values): InputOf<'commission.saveFormula'> {
  if (fields.type !== 'level')
    return { ...fields, value: fields.type === 'percent' ? toRate(percent) : amount }
  return {
    ...fields,
    levels: levels.map((level, place) => ({
      condition: level.condition,
      is_revenue,
      is_percent: level.pay === 'percent',
      by_unit: level.pay === 'unit',
      value: level.pay === 'percent' ? toRate(level.percent, `levels.${place}.percent`) : level.amount,
    })),
  }
}

function Levels({ form: { control, watch } }: { form: UseFormReturn<Values> }): ReactElement {
  const { t } = useTranslator()
  const { fields, append, remove } = useFieldArray({ control, name: 'levels' })
  const Condition = watch('is_revenue') ? MoneyField : WholeNumberField
  return (
    <>
      <div className="formula-row">
        <SelectField
          control={control}
          name="is_revenue"
          label={t('rewards.commission.measure')}
          choices={[
            { value: true, label: t('rewards.commission.byRevenue') },
            { value: false, label: t('rewards.commission.byPieces') },
          ]}
        />
        <MoneyField control={control} name="setting.revenue" label={t('rewards.commission.leastRevenue')} />
      </div>
      {fields.map(({ id }, place) => (
        <div className="formula-row" key={id}>
          <Condition
            control={control}
            name={`levels.${place}.condition`}
            label={t('rewards.commission.from')}
            hideLabel={place > 0}
          />
          <SelectField
            control={control}
            name={`levels.${place}.pay`}
            label={t('rewards.commission.paidAs')}
            hideLabel={place > 0}
            choices={PAYS.map((value) => ({ value, label: t(`rewards.commission.types.${value}`) }))}
          />
          {watch(`levels.${place}.pay`) === 'percent' ? (
            <PercentField
              control={control}
              name={`levels.${place}.percent`}
              label={t('rewards.commission.title')}
              hideLabel={place > 0}
            />
          ) : (
            <MoneyField
              control={control}
              name={`levels.${place}.amount`}
              label={t('rewards.commission.title')}
              hideLabel={place > 0}
            />
          )}
          {place > 0 && (
            <Button
              variant="minimal"
              icon={<Cross />}
              aria-label={t('common.remove')}
              onClick={() => remove(place)}
            />
          )}
        </div>
      ))}
      <p>
        <Button
          size="small"
          icon={<Plus />}
          text={t('rewards.commission.addLevel')}
          onClick={() => append(BLANK_LEVEL)}
        />
      </p>
    </>
  )
}

export function FormulaDialog({
  formula,
  onClose,
}: {
  formula?: StoredFormula
  onClose(): void
}): ReactElement {
  const { t, source } = useTranslator()
  const { shop } = useSession()
  const members = useMembers() ?? []
  const form = useForm({ defaultValues: valuesOf(formula) })
  const { control } = form
  const type = form.watch('type')
  return (
    <FormDialog
      isWide
      title={t('rewards.commission.formula')}
      form={form}
      onSave={async (values) => call('commission.saveFormula', { ...inputOf(values), id: formula?.id })}
      onClose={onClose}
    >
      <TextField control={control} name="name" label={t('logFields.name')} autoFocus />
      <div className="formula-row">
        <SelectField
          control={control}
          name="setting.user_type"
          label={t('rewards.commission.earner')}
          choices={EARNERS.map((value) => ({ value, label: t(`rewards.commission.earners.${value}`) }))}
        />
        <SelectField
          control={control}
          name="type"
          label={t('rewards.commission.reckoned')}
          choices={COMMISSION_TYPES.map((value) => ({
            value,
            label: t(`rewards.commission.types.${value}`),
          }))}
        />
        {type === 'percent' && (
          <PercentField control={control} name="percent" label={t('rewards.commission.percent')} />
        )}
        {type === 'unit' && <MoneyField control={control} name="amount" label={t('logFields.amount')} />}
      </div>
      {type === 'level' && <Levels form={form} />}
      <CheckListField
        control={control}
        name="user_ids"
        label={t('rewards.commission.onlyStaff')}
        choices={members.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <CheckListField
        control={control}
        name="source"
        label={t('rewards.commission.onlySources')}
        choices={sourcesFor(shop.country_code).map((value) => ({ value, label: source(value) }))}
      />
    </FormDialog>
  )
}
