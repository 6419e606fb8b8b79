import { Checkbox, HTMLSelect, InputGroup } from '@blueprintjs/core'
import type { Choices } from '@shared/automations/choices'
import { type Rule, repeats, SUBJECT_OF, TRIGGER_TYPES, Trigger } from '@shared/automations/rule'
import { SHIPMENT_STATES } from '@shared/carriers/shipment-states'
import { ORDER_STATUSES } from '@shared/order-status'
import { weekdayNames } from '@shared/weekdays'
import type { ReactElement, ReactNode } from 'react'
import { useTranslator } from '../../app/translator'
import { CheckList } from '../../ui/choice-fields'
import { QuantityInput } from '../../ui/NumberInput'
import { ManyChoices, OneChoice, WaitInput } from './inputs'
import { Line } from './Line'

interface Props<Some extends Trigger = Trigger> {
  trigger: Some
  choices: Choices
  onChange(trigger: Trigger): void
}

function TimeFields({ trigger, onChange }: Props<Extract<Trigger, { type: 'time' }>>): ReactElement {
  const { t, language } = useTranslator()
  const days = (['today', 'yesterday'] as const).map((value) => ({
    value,
    label: t(`automations.editor.${value}`),
  }))
  return (
    <>
      <Line label={t('automations.editor.time')} path="trigger.time" hint={t('automations.editor.timeHint')}>
        <InputGroup
          className="rule-number"
          aria-label={t('automations.editor.time')}
          maxLength={5}
          defaultValue={trigger.time}
          onValueChange={(typed) => onChange({ ...trigger, time: typed.trim().padStart(5, '0') })}
        />
      </Line>
      <Line label={t('automations.editor.weekdays')} path="trigger.weekdays">
        <CheckList
          label={t('automations.editor.weekdays')}
          choices={weekdayNames(language)}
          value={trigger.weekdays}
          onValueChange={(weekdays) => onChange({ ...trigger, weekdays })}
        />
      </Line>
      <Line label={t('automations.editor.figuresOf')}>
        <OneChoice
          label={t('automations.editor.figuresOf')}
          options={days}
          value={trigger.day}
          onChange={(day) => onChange({ ...trigger, day: day === 'yesterday' ? day : 'today' })}
        />
      </Line>
    </>
  )
}

function RecordFields({
  trigger,
  choices,
  onChange,
}: Props<Extract<Trigger, { table_id: unknown }>>): ReactElement {
  const { t } = useTranslator()
  const stored = choices.fields.filter(({ key }) => choices.watchable.includes(key))
  return (
    <>
      <Line
        label={t('automations.editor.table')}
        path="trigger.table_id"
        hint={trigger.type === 'record_button' && t('automations.editor.buttonHint')}
      >
        <OneChoice
          label={t('automations.editor.table')}
          options={choices.tables}
          value={trigger.table_id}
          onChange={(table_id) => onChange(Trigger.parse({ type: trigger.type, table_id }))}
        />
      </Line>
      {trigger.type === 'record_edited' && (
        <Line label={t('automations.editor.changedFields')} path="trigger.field_ids">
          <ManyChoices
            label={t('automations.editor.changedFields')}
            placeholder={t('automations.editor.any')}
            options={stored.map(({ key, label }) => ({ value: key, label }))}
            value={trigger.field_ids}
            onChange={(field_ids) => onChange({ ...trigger, field_ids })}
          />
        </Line>
      )}
    </>
  )
}

function Particulars({ trigger, choices, onChange }: Props): ReactNode {
  const { t, status } = useTranslator()
  if (trigger.type === 'time') return <TimeFields trigger={trigger} choices={choices} onChange={onChange} />
  if ('table_id' in trigger) return <RecordFields trigger={trigger} choices={choices} onChange={onChange} />
  if (trigger.type === 'order_status')
    return (
      <Line label={t('automations.fields.status')} path="trigger.statuses">
        <ManyChoices
          label={t('automations.fields.status')}
          placeholder={t('automations.editor.any')}
          options={ORDER_STATUSES.map((one) => ({ value: String(one), label: status(one) }))}
          value={trigger.statuses.map(String)}
          onChange={(chosen) => onChange({ ...trigger, statuses: chosen.map(Number) })}
        />
      </Line>
    )
  if (trigger.type === 'order_shipment')
    return (
      <Line label={t('automations.fields.shipment_state')} path="trigger.states">
        <ManyChoices
          label={t('automations.fields.shipment_state')}
          placeholder={t('automations.editor.any')}
          options={SHIPMENT_STATES.map((value) => ({ value, label: t(`carriers.states.${value}`) }))}
          value={trigger.states}
          onChange={(states) => onChange({ ...trigger, states })}
        />
      </Line>
    )
  if (!('threshold' in trigger)) return null
  return (
    <>
      <Line
        label={t('automations.editor.threshold')}
        path="trigger.threshold"
        hint={t('automations.editor.thresholdHint')}
      >
        <QuantityInput
          className="rule-number"
          aria-label={t('automations.editor.threshold')}
          value={trigger.threshold}
          onValueChange={(threshold) => onChange({ ...trigger, threshold })}
        />
      </Line>
      <Line label={t('automations.fields.warehouse')} path="trigger.warehouse_id">
        <OneChoice
          label={t('automations.fields.warehouse')}
          none={t('automations.editor.allWarehouses')}
          options={choices.warehouses}
          value={trigger.warehouse_id}
          onChange={(warehouse_id) => onChange({ ...trigger, warehouse_id })}
        />
      </Line>
    </>
  )
}

export function TriggerFields(props: {
  rule: Rule
  choices: Choices
  onChange(change: Partial<Rule>): void
}): ReactElement {
  const { rule, choices, onChange } = props
  const { trigger } = rule
  const { t } = useTranslator()
  const subject = SUBJECT_OF[trigger.type]
  const offered = TRIGGER_TYPES.filter(
    (type) => SUBJECT_OF[type] !== 'record' || subject === 'record' || choices.tables.length > 0,
  )

  function choose(type: string): void {
    const fresh = Trigger.parse({ type })
    const table = 'table_id' in fresh && 'table_id' in trigger && { table_id: trigger.table_id }
    onChange({ trigger: { ...fresh, ...table }, ...(type === 'time' && { delay_minutes: 0 }) })
  }

  return (
    <>
      <Line label={t('automations.editor.trigger')}>
        <HTMLSelect
          aria-label={t('automations.editor.trigger')}
          value={trigger.type}
          onChange={({ target }) => choose(target.value)}
        >
          {[...Map.groupBy(offered, (type) => SUBJECT_OF[type])].map(([kind, types]) => (
            <optgroup key={kind} label={t(`automations.subjects.${kind}`)}>
              {types.map((type) => (
                <option key={type} value={type}>
                  {t(`automations.triggers.${type}`)}
                </option>
              ))}
            </optgroup>
          ))}
        </HTMLSelect>
        {subject !== 'day' && repeats(trigger.type) && (
          <Checkbox
            label={t(`automations.editor.once.${subject}`)}
            checked={rule.is_once}
            onChange={({ target }) => onChange({ is_once: target.checked })}
          />
        )}
      </Line>
      <Particulars trigger={trigger} choices={choices} onChange={(next) => onChange({ trigger: next })} />
      {subject !== 'day' && (
        <Line label={t('automations.editor.wait')} path="delay_minutes">
          <WaitInput
            label={t('automations.editor.wait')}
            value={rule.delay_minutes}
            onChange={(delay_minutes) => onChange({ delay_minutes })}
          />
          <span className="muted">
            {t(rule.delay_minutes ? 'automations.editor.waitHint' : 'automations.editor.atOnce')}
          </span>
        </Line>
      )}
    </>
  )
}
