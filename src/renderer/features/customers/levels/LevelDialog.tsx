import '../../settings/settings.css'
import type { Level } from '@core/customers/levels'
import { type LevelRule, ladderProblem } from '@shared/customers/level-rules'
import { failureText } from '@shared/failure-text'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { FormError, MoneyField, TextField, WholeNumberField } from '../../../ui/form'

interface LevelDialogProps {
  level: Level | undefined
  levels: readonly Level[]
  /** The saved change may move customers. */
  onRulesChanged(): void
  onClose(): void
}

const NO_CONDITION: LevelRule = { least_amount: 0, least_orders: 0, needs_both: true }

export function LevelDialog({ level, levels, onRulesChanged, onClose }: LevelDialogProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const position = level ? levels.findIndex(({ id }) => id === level.id) : levels.length
  const form = useForm({
    defaultValues: {
      name: level?.name ?? '',
      position,
      has_rule: Boolean(level?.rule),
      rule: level?.rule ?? NO_CONDITION,
    },
  })
  const { control } = form
  const typed = form.watch()
  const rule = typed.has_rule ? typed.rule : null
  const others = levels.filter(({ id }) => id !== level?.id)
  const places = [
    t('customers.levels.lowest'),
    ...others.map(({ name }) => t('customers.levels.above', { name })),
  ]
  const isBlank = rule !== null && !rule.least_amount && !rule.least_orders
  const ladder = others.toSpliced(typed.position, 0, { id: '', position, name: typed.name, rule })
  const problem = !isBlank && ladderProblem(ladder)

  async function save(): Promise<void> {
    await call('customers.saveLevel', { id: level?.id, name: typed.name, position: typed.position, rule })
    const isSame = JSON.stringify(rule) === JSON.stringify(level?.rule ?? null) && typed.position === position
    if (!isSame && (rule || levels.some((one) => one.rule))) onRulesChanged()
  }

  return (
    <FormDialog
      title={t(level ? 'customers.levels.edit' : 'customers.levels.add')}
      form={form}
      onClose={onClose}
      onSave={save}
    >
      <TextField control={control} name="name" label={t('customers.levels.name')} autoFocus />
      {places.length > 1 && (
        <SelectField
          control={control}
          name="position"
          label={t('customers.levels.rank')}
          choices={places.map((label, value) => ({ value, label }))}
        />
      )}
      <CheckField control={control} name="has_rule" label={t('rewards.levels.automatic')} />
      {rule && (
        <>
          <p className="muted">{t('rewards.levels.ruleHint')}</p>
          <div className="settings-pair">
            <MoneyField control={control} name="rule.least_amount" label={t('logFields.least_amount')} />
            <WholeNumberField
              control={control}
              name="rule.least_orders"
              label={t('logFields.least_orders')}
            />
          </div>
          {rule.least_amount > 0 && rule.least_orders > 0 && (
            <CheckField control={control} name="rule.needs_both" label={t('logFields.needs_both')} />
          )}
        </>
      )}
      {problem && !form.formState.errors.root && (
        <FormError message={failureText({ success: false, ...problem }, translator)} />
      )}
    </FormDialog>
  )
}
