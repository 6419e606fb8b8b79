import type { Translator } from '../translator'
import { type Choice, type Field, FieldType, kindOf, type Value } from './fields'

type Shown = Pick<Field, 'shows' | 'choices' | 'has_time'>

export function choiceOf(choices: readonly Choice[], id: string): Choice | undefined {
  return choices.find((choice) => choice.id === id)
}

function numberText(field: Shown, value: number, translator: Translator): string {
  if (field.shows === FieldType.Amount) return translator.money(value)
  if (field.shows === FieldType.Progress) return `${translator.quantity(value)}%`
  if (field.shows !== FieldType.DateTime) return translator.quantity(value)
  const written = translator.dateTime(value)
  return field.has_time ? written : (/\d+[/-]\d+[/-]\d+/.exec(written)?.[0] ?? written)
}

export function itemText(item: string | { name: string } | { full_address: string }): string {
  if (typeof item === 'string') return item
  return 'name' in item ? item.name : item.full_address
}

/** Each member of a list in words, or a single value as a list of one. */
export function valueTexts(field: Shown, value: Value | undefined, translator: Translator): string[] {
  if (value === null || value === undefined) return []
  if (typeof value === 'boolean') return [translator.t(value ? 'crm.yes' : 'crm.no')]
  if (typeof value === 'number') return [numberText(field, value, translator)]
  return [value].flat().flatMap((item) => {
    if (typeof item !== 'string') return itemText(item)
    return kindOf(field) === 'choice' ? (choiceOf(field.choices, item)?.label ?? []) : item
  })
}

export function valueText(field: Shown, value: Value | undefined, translator: Translator): string {
  return valueTexts(field, value, translator).join('; ')
}
