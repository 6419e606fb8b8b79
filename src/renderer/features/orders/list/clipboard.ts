export interface CopiedCell {
  text: string
  /** Left for the spreadsheet to read as a number. */
  isFigure?: boolean
}

const FORMULA_START = /^[=+\-@]/
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** On one line, and never a formula. */
function safeText({ text, isFigure }: CopiedCell): string {
  const line = text.replace(/\s+/g, ' ').trim()
  return !isFigure && FORMULA_START.test(line) ? `'${line}` : line
}

export function tableAsText(rows: readonly CopiedCell[][]): string {
  // A quote at the start would otherwise open a field that swallows the cells after it.
  const field = (text: string): string => (text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text)
  return rows.map((cells) => cells.map(safeText).map(field).join('\t')).join('\r\n')
}

/** Excel prefers this form, in which a cell can say that it is text, so that a phone keeps its leading zero. */
export function tableAsHtml(rows: readonly CopiedCell[][]): string {
  const cell = (one: CopiedCell): string => {
    const escaped = safeText(one).replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign)
    return one.isFigure ? `<td>${escaped}</td>` : `<td style='mso-number-format:"\\@"'>${escaped}</td>`
  }
  return `<meta charset="utf-8"><table>${rows.map((cells) => `<tr>${cells.map(cell).join('')}</tr>`).join('')}</table>`
}
