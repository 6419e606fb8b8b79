import type { Attribute } from '@shared/attributes'
import { present } from '@shared/collections'
import { TRAITS } from '@shared/sheet-fields'
import { codeKey } from '@shared/text'
import type { Table, Values } from './table'

function spacedWords(text: string): string {
  return ` ${codeKey(text)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()} `
}

/** Moves a line's colour and size into its variation's name, and returns them under the file's own headings. */
export function takeTraits(table: Table, line: Values): Attribute[] {
  const traits: Attribute[] = []
  for (const field of TRAITS) {
    if (line[field] === undefined) continue
    traits.push({ name: present(table.headingOf(field)), value: String(line[field]) })
    delete line[field]
  }
  if (traits.length === 0) return traits
  const name = String(line.variation_name ?? '')
  const unsaid = traits.filter(({ value }) => !spacedWords(name).includes(spacedWords(value)))
  line.variation_name = [name, ...unsaid.map(({ value }) => value)].filter(Boolean).join(' / ')
  return traits
}
