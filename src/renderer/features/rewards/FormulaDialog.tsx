import './rewards.css'
import { COMMISSION_TYPES, EARNERS } from '@shared/commission'
import { Refusal } from '@shared/failure'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { MoneyField, PercentField, TextField } from '../../ui/form'
import { FormulaLevels } from './FormulaLevels'
import { FormulaLimits } from './FormulaLimits'
import { formulaOf, type ListedFormula, problemsOf, type Values, valuesOf } from './formula-form'
import { problemHint } from './problem-hint'

export function FormulaDialog({
  formula,
  onClose,
}: {
  formula?: ListedFormula
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: valuesOf(formula) })
  const { control } = form
  const type = form.watch('type')
  const problems = problemsOf(form.watch())

  async function save(values: Values): Promise<void> {
    if (Object.keys(problems).length > 0) throw new Refusal({ errors: problems })
    await call('commission.saveFormula', { ...formulaOf(values), id: formula?.id })
  }

  return (
    <FormDialog isWide title={t('rewards.commission.formula')} form={form} onSave={save} onClose={onClose}>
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
          <PercentField
            control={control}
            name="percent"
            label={t('rewards.commission.percent')}
            hint={problemHint(problems.percent)}
          />
        )}
        {type === 'unit' && (
          <MoneyField
            control={control}
            name="amount"
            label={t('logFields.amount')}
            hint={problemHint(problems.amount)}
          />
        )}
      </div>
      {type === 'level' && <FormulaLevels form={form} problems={problems} />}
      <FormulaLimits form={form} />
    </FormDialog>
  )
}
