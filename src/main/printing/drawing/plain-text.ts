/** What stands for the signs that shops type, and that lose no meaning without their own shape. */
const LOOKALIKES: [RegExp, string][] = [
  [/[đ₫]/g, 'd'],
  [/[ĐÐ]/g, 'D'],
  [/×/g, 'x'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[–—−·•]/g, '-'],
]

/** Without accents or control characters. Letters of other scripts stay, for `isPlain` to find. */
export function unaccented(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')
  return LOOKALIKES.reduce((plain, [signs, letter]) => plain.replace(signs, letter), bare)
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
}

export function isPlain(text: string): boolean {
  return /^[ -~]*$/.test(text)
}

/** Breaks between words, and inside one only if it is longer than a line. */
export function wrap(text: string, columns: number): string[] {
  const pieces = unaccented(text).matchAll(
    new RegExp(`(\\S.{0,${columns - 1}})(?: |$)|(\\S{${columns}})`, 'g'),
  )
  return [...pieces].map(([, words, part]) => words ?? part ?? '')
}

/** A name at the left and its value at the right, which moves to a line of its own rather than be cut. */
export function spread(name: string, value: string, columns: number): string[] {
  const [names, values] = [wrap(name, columns), wrap(value, columns)]
  const [last = '', only = ''] = [names.at(-1), values[0]]
  if (values.length === 1 && last.length + only.length < columns) {
    return [...names.slice(0, -1), last + only.padStart(columns - last.length)]
  }
  return [...names, ...values.map((line) => line.padStart(columns))]
}
