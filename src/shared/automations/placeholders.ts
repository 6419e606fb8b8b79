import type { Translator } from '../translator'
import { type Field, isEmpty, type Value, type Values } from './conditions'

const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g

export function placeholderOf(field: Field): string {
  return field.placeholder ?? field.key
}

export function placeholdersIn(words: string): string[] {
  return [...words.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
}

/** Whether a pair of braces was opened and not closed, or the other way round. */
export function hasLooseBraces(words: string): boolean {
  return /\{\{|\}\}/.test(words.replace(PLACEHOLDER, ''))
}

/** A value as a person reads it. */
export function showValue(field: Field, value: Value | undefined, translator: Translator): string {
  if (field.kind === 'flag') return translator.t(value ? 'automations.yes' : 'automations.no')
  if (isEmpty(value)) return ''
  if (field.kind === 'money') return translator.money(Number(value))
  if (field.kind === 'number') return translator.quantity(Number(value))
  if (field.kind === 'day') return translator.day(String(value))
  const labelOf = (item: unknown): string =>
    field.options?.find((option) => option.value === item)?.label ?? String(item)
  return [value].flat().map(labelOf).join(', ')
}

/** Values are put in once, so that braces in a buyer's name stay as they are. */
export function fillIn(
  words: string,
  fields: readonly Field[],
  { values, texts }: { values: Values; texts?: Record<string, string> },
  translator: Translator,
): string {
  return words.replace(PLACEHOLDER, (_whole, name) => {
    const field = fields.find((one) => placeholderOf(one) === name)
    return field ? (texts?.[field.key] ?? showValue(field, values[field.key], translator)) : ''
  })
}
