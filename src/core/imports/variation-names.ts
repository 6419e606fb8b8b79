import type { Attribute } from '@shared/attributes'
import { codeKey } from '@shared/text'
import type { Variation } from '../catalog/tables'

/** "Đen / M", "M, đen" and "Đen - M" have the same parts. A half size such as 37,5 is one part. */
function partsOf(name: string): string[] {
  return codeKey(name)
    .split(/[/;|-]|,(?!\d)|(?<!\d),/)
    .map((part) => part.trim())
    .filter(Boolean)
}

export function attributeParts(attributes: readonly Attribute[]): string[] {
  return attributes.flatMap(({ value }) => partsOf(value))
}

export function nameIncludes(name: string, said: string): boolean {
  const parts = partsOf(name)
  return partsOf(said).every((part) => parts.includes(part))
}

/** The variations that a name can mean: those called so, else those with just its parts, else those with more. */
export function variationsMeant(variations: readonly Variation[], said = ''): Variation[] {
  const named = variations.filter(({ name }) => codeKey(name) === codeKey(said))
  if (named.length > 0) return named
  const parts = partsOf(said)
  const fitting = variations.filter(({ name, attributes }) => {
    const known = [...partsOf(name), ...attributeParts(JSON.parse(attributes))]
    return parts.every((part) => known.includes(part))
  })
  const whole = fitting.filter(({ name }) => name && nameIncludes(said, name))
  return whole.length > 0 ? whole : fitting
}
