import { Checkbox } from '@blueprintjs/core'
import type { Choices } from '@shared/automations/choices'
import type { Option } from '@shared/automations/conditions'
import { SETTABLE_STATUSES } from '@shared/automations/problems'
import { type ActionOf, type ActionType, ORIGIN_STATION, PRINTED_DOCUMENTS } from '@shared/automations/rule'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import type { ActionProps } from './action-props'
import { ManyChoices, OneChoice, WaitInput } from './inputs'
import { Line } from './Line'
import { MessageFields, NotifyFields, SummaryFields, WebhookFields } from './SendingFields'
import { firstValue, ValueInput } from './ValueInput'
import { WordsInput } from './WordsInput'

function fieldOptions({ fields }: Choices, keys: readonly string[]): Option[] {
  return fields.filter(({ key }) => keys.includes(key)).map(({ key, label }) => ({ value: key, label }))
}

function TagFields({ action, path, choices, onChange }: ActionProps<'tag'>): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      {(['add', 'remove'] as const).map((part) => (
        <Line key={part} label={t(`automations.editor.tags.${part}`)} path={`${path}.${part}`}>
          <ManyChoices
            label={t(`automations.editor.tags.${part}`)}
            options={choices.tags}
            value={action[part]}
            onChange={(ids) => onChange({ [part]: ids })}
          />
        </Line>
      ))}
    </>
  )
}

function AssignFields({ action, path, subject, choices, onChange }: ActionProps<'assign'>): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      {subject === 'record' && (
        <Line
          label={t('automations.editor.field')}
          path={`${path}.field`}
          hint={t('automations.editor.staffFieldHint')}
        >
          <OneChoice
            label={t('automations.editor.field')}
            options={fieldOptions(choices, choices.assignable)}
            value={action.field}
            onChange={(field) => onChange({ field: field ?? '' })}
          />
        </Line>
      )}
      <Line
        label={t('automations.editor.staff')}
        path={`${path}.user_ids`}
        hint={action.user_ids.length > 1 && t('automations.editor.turnsHint')}
      >
        <ManyChoices
          label={t('automations.editor.staff')}
          options={choices.users}
          value={action.user_ids}
          onChange={(user_ids) => onChange({ user_ids })}
        />
      </Line>
      <Line label="">
        {(['on_shift_only', 'keep_assigned'] as const).map((flag) => (
          <Checkbox
            key={flag}
            label={t(`automations.editor.${flag}`)}
            checked={action[flag]}
            onChange={({ target }) => onChange({ [flag]: target.checked })}
          />
        ))}
      </Line>
    </>
  )
}

function StatusFields({ action, path, onChange }: ActionProps<'set_status'>): ReactElement {
  const { t, status } = useTranslator()
  return (
    <Line label={t('automations.editor.toStatus')} path={`${path}.status`}>
      <OneChoice
        label={t('automations.editor.toStatus')}
        options={SETTABLE_STATUSES.map((one) => ({ value: String(one), label: status(one) }))}
        value={action.status === null ? null : String(action.status)}
        onChange={(chosen) => onChange({ status: chosen === null ? null : Number(chosen) })}
      />
    </Line>
  )
}

function SetFieldFields({ action, path, choices, onChange }: ActionProps<'set_field'>): ReactElement {
  const { t } = useTranslator()
  const fieldOf = (key: string | null): Choices['fields'][number] | undefined =>
    choices.fields.find((one) => one.key === key)
  const field = fieldOf(action.field)

  function choose(key: string | null): void {
    const chosen = fieldOf(key)
    if (chosen) onChange({ field: chosen.key, value: chosen.kind === 'day' ? 0 : firstValue(chosen) })
  }

  const setValue = (value: ActionOf<'set_field'>['value']): void => onChange({ value })
  return (
    <>
      <Line label={t('automations.editor.field')} path={`${path}.field`}>
        <OneChoice
          label={t('automations.editor.field')}
          options={fieldOptions(choices, choices.writable)}
          value={action.field}
          onChange={choose}
        />
      </Line>
      {field && (
        <Line
          label={t(field.kind === 'day' ? 'automations.editor.daysAhead' : 'automations.editor.value')}
          path={`${path}.value`}
        >
          {field.kind === 'text' ? (
            <WordsInput
              label={field.label}
              maxLength={500}
              placeholders={choices.placeholders}
              value={String(action.value ?? '')}
              onChange={setValue}
            />
          ) : (
            <ValueInput
              isSingle
              field={field.kind === 'day' ? { ...field, kind: 'number' } : field}
              value={action.value}
              onChange={setValue}
            />
          )}
        </Line>
      )}
    </>
  )
}

function RemindFields({ action, path, choices, onChange }: ActionProps<'remind'>): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <Line label={t('automations.fields.note')} path={`${path}.note`}>
        <WordsInput
          label={t('automations.fields.note')}
          placeholders={choices.placeholders}
          value={action.note}
          onChange={(note) => onChange({ note })}
        />
      </Line>
      <Line label={t('automations.editor.caller')} path={`${path}.user_id`}>
        <OneChoice
          label={t('automations.editor.caller')}
          none={t('automations.editor.assigneeOrAnyone')}
          options={choices.users}
          value={action.user_id}
          onChange={(user_id) => onChange({ user_id })}
        />
      </Line>
      <Line label={t('automations.editor.callIn')} path={`${path}.in_minutes`}>
        {action.in_minutes !== null && (
          <WaitInput
            label={t('automations.editor.callIn')}
            value={action.in_minutes < 0 ? null : action.in_minutes}
            onChange={(minutes) => onChange({ in_minutes: minutes ?? -1 })}
          />
        )}
        <Checkbox
          label={t('automations.editor.usualDelay')}
          checked={action.in_minutes === null}
          onChange={({ target }) => onChange({ in_minutes: target.checked ? null : 0 })}
        />
      </Line>
    </>
  )
}

function PrintFields({ action, path, choices, onChange }: ActionProps<'print'>): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <Line label={t('automations.editor.document')}>
        <OneChoice
          label={t('automations.editor.document')}
          options={PRINTED_DOCUMENTS.map((value) => ({ value, label: t(`printing.templates.${value}`) }))}
          value={action.template}
          onChange={(chosen) =>
            onChange({ template: PRINTED_DOCUMENTS.find((one) => one === chosen) ?? 'label' })
          }
        />
      </Line>
      <Line
        label={t('automations.editor.station')}
        path={`${path}.station_id`}
        hint={t('automations.editor.stationHint')}
      >
        <OneChoice
          label={t('automations.editor.station')}
          options={[
            { value: ORIGIN_STATION, label: t('automations.editor.originStation') },
            ...choices.stations,
          ]}
          value={action.station_id}
          onChange={(chosen) => onChange({ station_id: chosen ?? ORIGIN_STATION })}
        />
      </Line>
    </>
  )
}

const FIELDS: { [Type in ActionType]: (props: ActionProps<Type>) => ReactElement } = {
  tag: TagFields,
  assign: AssignFields,
  set_status: StatusFields,
  set_field: SetFieldFields,
  remind: RemindFields,
  notify: NotifyFields,
  print: PrintFields,
  summary: SummaryFields,
  webhook: WebhookFields,
  message: MessageFields,
}

export function ActionFields(props: ActionProps<ActionType>): ReactElement {
  const Fields = FIELDS[props.action.type] as (props: ActionProps<ActionType>) => ReactElement
  return <Fields {...props} />
}
