export const BACKSPACE = '\b'

export type InputMethod = 'telex' | 'vni'

const STROKE = '\u0335'
const CIRCUMFLEX = '\u0302'

/** The key that adds each mark. Telex adds a circumflex by repeating the vowel. */
const MARK_KEYS: Record<string, Partial<Record<InputMethod, string>>> = {
  '\u0301': { telex: 's', vni: '1' },
  '\u0300': { telex: 'f', vni: '2' },
  '\u0309': { telex: 'r', vni: '3' },
  '\u0303': { telex: 'x', vni: '4' },
  '\u0323': { telex: 'j', vni: '5' },
  [CIRCUMFLEX]: { vni: '6' },
  '\u031b': { telex: 'w', vni: '7' },
  '\u0306': { telex: 'w', vni: '8' },
  [STROKE]: { telex: 'd', vni: '9' },
}

/** Telex makes these of one key, erasing nothing. */
const LONE_KEYS: Record<string, string> = { ư: 'w', Ư: 'W', ơ: '[', Ơ: '{' }

function decompose(text: string): string {
  return text.normalize('NFD').replaceAll('đ', `d${STROKE}`).replaceAll('Đ', `D${STROKE}`)
}

/** The key that an input method swallowed when it replaced one text with another. */
function swallowedKey(erased: string, replacement: string, method: InputMethod): string {
  const before = decompose(erased)
  const after = decompose(replacement)
  const mark = [...after].find((character) => character in MARK_KEYS && !before.includes(character))
  if (!mark) return ''
  const letter = after.slice(0, after.indexOf(mark)).replace(/\p{M}/gu, '').slice(-1)
  const key = MARK_KEYS[mark]?.[method] ?? letter
  return letter === letter.toUpperCase() ? key.toUpperCase() : key
}

/** The text that is left once its backspaces have done their work. */
export function applyBackspaces(characters: readonly string[]): string {
  const shown: string[] = []
  for (const character of characters) {
    if (character === BACKSPACE) shown.pop()
    else shown.push(character)
  }
  return shown.join('')
}

/**
 * The keys that were pressed, from what UniKey and its like made of them. They swallow a mark's key, erase
 * back to the letter that takes the mark, and type as many characters again.
 */
export function undoInputMethod(characters: readonly string[], method: InputMethod): string {
  const shown: string[] = []
  let pressed = ''
  let erased = ''
  let replacement = ''
  for (const character of characters) {
    if (character === BACKSPACE) {
      erased = (shown.pop() ?? '') + erased
      continue
    }
    shown.push(character)
    if (erased === '') pressed += LONE_KEYS[character] ?? character
    else replacement += character
    if (erased !== '' && replacement.length === erased.length) {
      pressed += swallowedKey(erased, replacement, method)
      erased = ''
      replacement = ''
    }
  }
  // It also makes ư of the bracket that begins a symbology prefix.
  return /^ư[CdeEQ]\d/.test(characters.join('')) ? `]${pressed.slice(1)}` : pressed
}
