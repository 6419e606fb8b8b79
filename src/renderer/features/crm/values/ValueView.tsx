import { Button, ProgressBar } from '@blueprintjs/core'
import { Heart, Paperclip, Star, StarEmpty, Tick } from '@blueprintjs/icons'
import { type Choice, type Field, FieldType, kindOf, type Value } from '@shared/crm/fields'
import { choiceOf, valueText, valueTexts } from '@shared/crm/value-text'
import type { MouseEvent, ReactElement, ReactNode } from 'react'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { showFailure, showSuccess } from '../../../ui/toasts'
import { useAction } from '../../../ui/use-action'

const ICONS = { star_filled: Star, star_outline: StarEmpty, heart_filled: Heart }

export function RatingIcon({ icon, isOn }: { icon: keyof typeof ICONS; isOn: boolean }): ReactElement {
  const Icon = ICONS[icon]
  return <Icon size={14} className={`crm-rating-icon ${icon} ${isOn ? 'is-on' : ''}`} />
}

export function ChoiceBadge({ choice }: { choice: Choice }): ReactElement {
  return <span className={`badge tone-${choice.tone}`}>{choice.label}</span>
}

export function FieldButton({
  field,
  record,
}: {
  field: Field
  record: { id: string; may_modify: boolean }
}): ReactElement {
  const { t } = useTranslator()
  const pressing = useAction('crm.press')
  const opensAddress = field.settings.action === 'open_url'

  async function press(event: MouseEvent): Promise<void> {
    // In a list, a click on the cell would open the record.
    event.stopPropagation()
    const input = { record_id: record.id, field_id: field.id }
    if (opensAddress) await call('crm.openAddress', input).catch(showFailure)
    else if (await pressing.run(input)) showSuccess(t('crm.record.pressed', { name: field.name }))
  }

  return (
    <Button
      size="small"
      className="crm-field-button"
      ellipsizeText
      text={field.name}
      disabled={!opensAddress && !record.may_modify}
      loading={pressing.isRunning}
      onClick={press}
    />
  )
}

/** A value on one line, for a list or a card. */
export function ValueView({ field, value }: { field: Field; value: Value | undefined }): ReactNode {
  const translator = useTranslator()
  if (value === undefined || value === null) return null
  const text = valueText(field, value, translator)
  if (kindOf(field) === 'choice') {
    const choices = [value as string | string[]].flat().flatMap((id) => choiceOf(field.choices, id) ?? [])
    return (
      <span className="badges">
        {choices.map((choice) => (
          <ChoiceBadge key={choice.id} choice={choice} />
        ))}
      </span>
    )
  }
  switch (field.shows) {
    case FieldType.Boolean:
      return value ? <Tick className="crm-yes" title={text} /> : <span className="muted">{text}</span>
    case FieldType.Rating: {
      const { icon, max } = field.settings
      return (
        <span className="crm-rating" role="img" aria-label={`${text}/${max}`}>
          {Array.from({ length: Math.max(max, Number(value)) }, (_, index) => index + 1).map((place) => (
            <RatingIcon key={place} icon={icon} isOn={place <= Number(value)} />
          ))}
        </span>
      )
    }
    case FieldType.Progress:
      return (
        <span className="crm-progress">
          <ProgressBar
            value={Number(value) / 100}
            stripes={false}
            intent={value === 100 ? 'success' : 'primary'}
            aria-label={field.name}
          />
          <span className="figure">{text}</span>
        </span>
      )
    case FieldType.Media:
      return (
        <span title={text}>
          <Paperclip size={12} /> {text}
        </span>
      )
    default:
      return (
        <span
          className={typeof value === 'number' || field.shows === FieldType.Phone ? 'digits' : undefined}
          title={text}
        >
          {valueTexts(field, value, translator).join(', ')}
        </span>
      )
  }
}
