export const TOAST_MS = 3000
export const TITLE_LENGTH = 17
export const MAX_COLUMN_EM = 22
export const LIST_OVERSCAN_ROWS = 15
export const MISSING_VALUE = '-'

const graphemes = new Intl.Segmenter()

export function truncateTitle(title: string): string {
  const letters = Array.from(graphemes.segment(title), (part) => part.segment)
  return letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH).join('')}…` : title
}

/** A hue from 1 to 360 that is always the same for one label. */
export function labelHue(label: string): number {
  let hash = 0
  for (const letter of label) hash = (hash * 131 + (letter.codePointAt(0) ?? 0) * 47) % 360_007
  return (hash % 360) + 1
}

/** The longest side of the copy of a picture that lists show. */
export const SMALL_IMAGE_SIDE = 300
