import type { TableView } from '@core/crm/design/describe'
import { type Field as CrmField, FieldType, isEmptyValue, isStored, type Value } from '@shared/crm/fields'
import { type ReactElement, useState } from 'react'
import { type Control, useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { Field } from '../../../ui/form'
import { type DraftValue, toDraft, toGiven, ValueInput } from '../values/ValueInput'

/** The form library would walk through every shape that a value can have. */
export interface RecordForm {
  values: Record<string, string>
}

const WHOLE_ROW: readonly FieldType[] = [FieldType.Paragraph, FieldType.Address, FieldType.Media]

interface ValueFieldProps {
  control: Control<RecordForm>
  field: CrmField
  /** It had a value, or its record is new. */
  isDemanded: boolean
  hint?: string
}

export function ValueField({ control, field, isDemanded, hint }: ValueFieldProps): ReactElement {
  const { t } = useTranslator()
  const isRequired = field.is_required || field.role === 'title'
  function validate(value: DraftValue): true | string {
    if (Number.isNaN(value))
      return t(field.type === FieldType.DateTime ? 'crm.errors.notDate' : 'crm.errors.notFigure', {
        field: field.name,
      })
    return (
      !(isRequired && isDemanded && isEmptyValue(value as Value)) ||
      t('crm.errors.required', { field: field.name })
    )
  }
  return (
    <div className={WHOLE_ROW.includes(field.type) ? 'crm-whole-row' : undefined}>
      <Field<RecordForm, DraftValue>
        control={control}
        name={`values.${field.id}`}
        label={isRequired ? `${field.name} *` : field.name}
        hideLabel={field.type === FieldType.Address}
        hint={hint}
        validate={validate}
      >
        {({ id, name, intent, value, onValueChange }) => (
          <ValueInput
            field={field}
            autoFocus={field.role === 'title'}
            {...{ id, name, intent, value, onValueChange }}
          />
        )}
      </Field>
    </div>
  )
}

interface RecordDialogProps {
  table: TableView
  /** Absent for a new one. */
  record?: { id: string; values: Record<string, Value>; kept: Record<string, string> }
  /** What a new record starts with. */
  given?: Record<string, DraftValue>
  onSaved?(id: string): void
  onClose(): void
}

export function RecordDialog({
  table,
  record,
  given = {},
  onSaved,
  onClose,
}: RecordDialogProps): ReactElement {
  const { t } = useTranslator()
  const fields = table.fields.filter(
    ({ type, role }) => isStored(type) && (role !== 'created_on' || (record && table.edits_created_on)),
  )
  const firstStatus = (field: CrmField): string | undefined =>
    !record && field.type === FieldType.Status
      ? field.choices.find((choice) => !choice.is_removed)?.id
      : undefined
  const [initial] = useState(() =>
    Object.fromEntries(
      fields.map((field) => [
        field.id,
        given[field.id] ?? firstStatus(field) ?? toDraft(field, record?.values[field.id]),
      ]),
    ),
  )
  const form = useForm<RecordForm>({ defaultValues: { values: initial as RecordForm['values'] } })

  async function save(draft: RecordForm): Promise<void> {
    // Only what was changed is sent, so that what someone else has changed meanwhile stays.
    const isSent = ({ id }: CrmField): boolean =>
      draft.values[id] !== undefined &&
      (!record || JSON.stringify(draft.values[id]) !== JSON.stringify(initial[id]))
    const values = Object.fromEntries(
      fields.filter(isSent).map((field) => [field.id, toGiven(field, draft.values[field.id] ?? '')]),
    )
    if (!record) {
      const { id } = await call('crm.createRecord', { table_id: table.id, values })
      onSaved?.(id)
    } else if (Object.keys(values).length > 0)
      await call('crm.updateRecords', { record_ids: [record.id], values })
  }

  return (
    <FormDialog
      isWide
      title={t(record ? 'crm.record.edit' : 'crm.record.addTo', { table: table.name })}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      {table.sections.map(({ section_id, name }) => {
        const inSection = fields.filter((field) => field.section_id === section_id)
        return (
          inSection.length > 0 && (
            <section key={section_id} className="crm-form" aria-label={name}>
              {table.sections.length > 1 && <h2 className="crm-whole-row">{name}</h2>}
              {inSection.map((field) => {
                const kept = record?.kept[field.id]
                return (
                  <ValueField
                    key={field.id}
                    control={form.control}
                    field={field}
                    isDemanded={!record || field.id in record.values}
                    hint={kept && t('crm.record.kept', { value: kept })}
                  />
                )
              })}
            </section>
          )
        )
      })}
    </FormDialog>
  )
}
