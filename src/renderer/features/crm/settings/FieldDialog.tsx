import type { TableView } from '@core/crm/design/describe'
import {
  FIELD_TYPES,
  type Field,
  FieldSettings,
  FieldType,
  hasOwnOptions,
  isComputed,
  isStored,
} from '@shared/crm/fields'
import { failureText } from '@shared/failure-text'
import { type ReactElement, type ReactNode, useDeferredValue } from 'react'
import { useForm } from 'react-hook-form'
import { call, type InputOf, type ResultOf, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'
import { ButtonSettings } from './ButtonSettings'
import { FormulaSettings } from './FormulaSettings'
import {
  AssociationSettings,
  LinkedSettings,
  OptionSettings,
  RatingSettings,
  type SettingsProps,
  TimeSetting,
} from './type-settings'

/** The plain ones first, and the computed ones last. */
const OFFERED_TYPES: readonly FieldType[] = [
  ...[
    FieldType.Line,
    FieldType.Paragraph,
    FieldType.Number,
    FieldType.Amount,
    FieldType.DateTime,
    FieldType.Boolean,
  ],
  ...[FieldType.Status, FieldType.OneOption, FieldType.ManyOptions, FieldType.ManyValues, FieldType.Phone],
  ...[FieldType.Email, FieldType.Url, FieldType.Address, FieldType.Tags, FieldType.Source, FieldType.Media],
  ...[FieldType.Rating, FieldType.Progress, FieldType.Association, FieldType.Lookup, FieldType.Summary],
  ...[FieldType.Formula, FieldType.Button],
]

interface Draft {
  name: string
  type: FieldType
  is_required: boolean
  /** In a list, so that the shop's words about a setting are shown under the form, not lost beside no box. */
  held: [FieldSettings]
}

function TypeSettings({
  type,
  shows,
  ...props
}: SettingsProps & { type: FieldType; shows: FieldType | undefined }): ReactNode {
  if (hasOwnOptions(type)) return <OptionSettings {...props} />
  if (type === FieldType.DateTime) return <TimeSetting {...props} />
  if (type === FieldType.Rating) return <RatingSettings {...props} />
  if (type === FieldType.Association) return <AssociationSettings {...props} />
  if (type === FieldType.Formula) return <FormulaSettings {...props} shows={shows} />
  if (type === FieldType.Button) return <ButtonSettings {...props} />
  return isComputed(type) && <LinkedSettings {...props} isSummary={type === FieldType.Summary} />
}

function Verdict({ check }: { check: ResultOf<'crm.checkField'> }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  if ('failure' in check) {
    return (
      <div className="notice tone-bad" role="alert">
        {failureText(check.failure, translator)}
      </div>
    )
  }
  return (
    <div className="notice tone-good crm-samples" role="status">
      <b>{t('crm.field.gives', { type: t(`crm.types.${FIELD_TYPES[check.shows].key}`) })}</b>
      {check.samples.map(({ title, value }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two records may have one title
        <span key={index} className="ellipsis">{`${title}: ${value || t('crm.nothing')}`}</span>
      ))}
    </div>
  )
}

/** Says what a change of type will do to the values that are there. */
function Retyping({ field, type }: { field: Field; type: FieldType }): ReactNode {
  const { t } = useTranslator()
  const outcome = useRead('crm.previewType', { table_id: field.table_id, field_id: field.id, type }).data
  if (isComputed(field.type)) return <div className="notice tone-warn">{t('crm.field.wasComputed')}</div>
  if (!outcome?.total) return null
  const { total, kept_count, examples } = outcome
  return (
    <div className={`notice tone-${kept_count > 0 ? 'warn' : 'good'}`} role="status">
      {kept_count > 0 ? t('crm.field.someKept', { total, kept_count }) : t('crm.field.allConvert', { total })}
      {examples.length > 0 &&
        ` ${t('crm.field.keptExamples', { examples: examples.map((text) => text.slice(0, 30)).join(' · ') })}`}
    </div>
  )
}

interface FieldDialogProps {
  table: TableView
  /** Absent for a new one. */
  field: Field | undefined
  sectionId: string
  onClose(): void
}

export function FieldDialog({ table, field, sectionId, onClose }: FieldDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm<Draft>({
    defaultValues: {
      name: field?.name ?? '',
      type: field?.type ?? FieldType.Line,
      is_required: field?.is_required ?? false,
      held: [field?.settings ?? FieldSettings.parse({})],
    },
  })
  const inputOf = ({ held: [settings], ...draft }: Draft): InputOf<'crm.saveField'> => ({
    ...draft,
    table_id: table.id,
    field_id: field?.id,
    section_id: sectionId,
    settings: { ...settings, options: settings.options.filter((option) => option.label.trim() !== '') },
  })
  const draft = form.watch()
  const {
    type,
    held: [settings],
  } = draft
  // The name has its own box to be refused in, so a formula is checked before it has one.
  const name = draft.name.replace(/[{}]/g, '').trim().slice(0, 100) || t('crm.field.add')
  const asked = useDeferredValue(JSON.stringify(inputOf({ ...draft, name })))
  const isChecked =
    type === FieldType.Formula ? settings.expression.trim() !== '' : isComputed(type) && settings.via !== ''
  const check = useRead('crm.checkField', JSON.parse(asked), {
    enabled: isChecked,
    keepPrevious: true,
    quiet: true,
  }).data
  const verdict = isChecked && !form.formState.errors.root ? check : undefined

  function change(changed: Partial<FieldSettings>): void {
    form.clearErrors('root')
    form.setValue('held', [{ ...settings, ...changed }], { shouldDirty: true })
  }

  const types = (field?.role ? [field.type] : OFFERED_TYPES).map((value) => ({
    value,
    label: t(`crm.types.${FIELD_TYPES[value].key}`),
  }))
  return (
    <FormDialog
      isWide
      title={t(field ? 'crm.field.edit' : 'crm.field.add')}
      form={form}
      onSave={(values) => call('crm.saveField', inputOf(values))}
      onClose={onClose}
    >
      <div className="crm-form">
        <TextField control={form.control} name="name" label={t('crm.field.name')} autoFocus />
        <SelectField control={form.control} name="type" label={t('crm.field.type')} choices={types} />
        <TypeSettings
          type={type}
          shows={verdict && 'shows' in verdict ? verdict.shows : undefined}
          table={table}
          fieldId={field?.id}
          settings={settings}
          onChange={change}
        />
        {isStored(type) && !field?.role && (
          <div className="crm-whole-row">
            <CheckField control={form.control} name="is_required" label={t('crm.field.required')} />
          </div>
        )}
      </div>
      <div className="crm-stack">
        {verdict && <Verdict check={verdict} />}
        {field && field.type !== type && <Retyping field={field} type={type} />}
      </div>
    </FormDialog>
  )
}
