import '../../orders/orders.css'
import '../promotions.css'
import { SOLD_KINDS } from '@shared/catalog/kinds'
import { cancellation } from '@shared/failure'
import { PROMOTION_KINDS } from '@shared/promotions/kinds'
import { type ReactElement, useState } from 'react'
import { type Path, useForm } from 'react-hook-form'
import { call, type ResultOf } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckListField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { DayField, FormError, TextField } from '../../../ui/form'
import { useGoodsScan } from '../../goods/use-goods-scan'
import { useAudienceChoices } from '../use-audience'
import { CodesField } from './CodesField'
import { codesProblem, splitCodes } from './codes'
import { KIND_FIELDS } from './kind-fields'
import { type RuleForm, useRuleForm } from './rule-form'
import { problemsOf, type RuleValues, rowOf, ruleOf, valuesOf } from './values'

function Audience({ form: { control }, values }: RuleForm): ReactElement {
  const { t } = useTranslator()
  const [chosen] = useState(values)
  const choices = useAudienceChoices(chosen)
  const isNarrowed = [chosen.sources, chosen.warehouse_ids, chosen.level_ids].some((list) => list.length > 0)
  return (
    <details open={isNarrowed}>
      <summary>{t('promotions.audience')}</summary>
      <p className="muted">{t('promotions.audienceHint')}</p>
      <CheckListField
        control={control}
        name="sources"
        label={t('promotions.fields.sources')}
        choices={choices.sources}
      />
      {(['warehouse_ids', 'level_ids'] as const).map(
        (name) =>
          choices[name].length > 0 && (
            <CheckListField
              key={name}
              control={control}
              name={name}
              label={t(`promotions.fields.${name}`)}
              choices={choices[name]}
            />
          ),
      )}
    </details>
  )
}

interface PromotionDialogProps {
  original?: ResultOf<'promotions.detail'>
  /** A new promotion that starts from the original's rule. */
  isCopy?: boolean
  onSaved(id: string): void
  onClose(): void
}

export function PromotionDialog({ original, isCopy, onSaved, onClose }: PromotionDialogProps): ReactElement {
  const { t } = useTranslator()
  const [edited] = useState(isCopy ? undefined : original?.promotion)
  const [defaultValues] = useState(() => ({
    ...valuesOf(original?.promotion, original?.names),
    name: edited?.name ?? '',
  }))
  const form = useForm<RuleValues>({ defaultValues, mode: 'onTouched' })
  const ruleForm = useRuleForm(form)
  const { bind, values } = ruleForm
  const KindFields = KIND_FIELDS[values.kind]
  const takesCodes = values.kind === 'coupon' && !edited
  const kinds = (edited ? [edited.kind] : PROMOTION_KINDS).map((value) => ({
    value,
    label: t(`promotions.kinds.${value}`),
  }))

  const scanProblem = useGoodsScan(({ variation }) => {
    const focused =
      document.activeElement?.closest<HTMLElement>('[data-list]') ??
      document.querySelector<HTMLElement>('[data-list]')
    const list = focused?.dataset.list === 'goods' ? 'goods' : 'items'
    const rows = form.getValues(list)
    if (rows.every((row) => row.variation_id !== variation.id))
      form.setValue(list, [...rows, rowOf(variation)], { shouldDirty: true })
  }, SOLD_KINDS)

  async function save(typed: RuleValues): Promise<void> {
    const amiss = [
      ...(takesCodes && codesProblem(typed.codes) ? ['codes'] : []),
      ...Object.keys(problemsOf(typed)),
    ]
    const first = amiss.includes('name') ? 'name' : amiss[0]
    if (first) {
      // Each problem already stands beside its field.
      form.setFocus(first as Path<RuleValues>)
      throw cancellation()
    }
    const rule = ruleOf(typed)
    const saved = edited
      ? await call('promotions.update', { ...rule, id: edited.id, revision: edited.revision })
      : await call('promotions.create', { ...rule, codes: takesCodes ? splitCodes(typed.codes) : [] })
    onSaved(saved.id)
  }

  return (
    <FormDialog
      isWide
      title={edited?.name ?? t('promotions.create')}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <div className="promotion-form">
        <div className="promotion-head">
          <TextField {...bind('name')} label={t('promotions.fields.name')} autoFocus />
          <SelectField
            control={form.control}
            name="kind"
            label={t('promotions.fields.kind')}
            choices={kinds}
          />
          <DayField {...bind('starts_on')} isOptional label={t('promotions.fields.starts_on')} />
          <DayField {...bind('ends_on')} isOptional label={t('promotions.fields.ends_on')} />
        </div>
        <p className="muted">{t(`promotions.kindHints.${values.kind}`)}</p>
        <FormError message={scanProblem} />
        {takesCodes && <CodesField control={form.control} name="codes" />}
        <KindFields {...ruleForm} />
        <Audience {...ruleForm} />
        <p className="promotion-note">{t('promotions.stacking')}</p>
      </div>
    </FormDialog>
  )
}
