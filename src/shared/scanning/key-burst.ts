import { GROUP_SEPARATOR, MAX_SCAN_LENGTH, type Scan } from './scan'
import { numpadDigit, usCharacter } from './us-layout'
import { applyBackspaces, BACKSPACE, undoInputMethod } from './vietnamese-input'

/** The parts of a keyboard event that matter here. */
export interface Keystroke {
  key: string
  code: string
  timeStamp: number
  shiftKey?: boolean
  ctrlKey?: boolean
  altKey?: boolean
  metaKey?: boolean
  repeat?: boolean
}

/** A longer pause between two keys ends a burst. */
export const MAX_GAP_MS = 80
/** Record typists keep up about 60 ms a key. */
const MAX_MEAN_GAP_MS = 35
const MIN_LENGTH_WITH_SUFFIX = 3
/** Fingers can roll over a few keys as fast as a scanner. */
const MIN_LENGTH_WITHOUT_SUFFIX = 6

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock']

export function isModifier({ key }: Keystroke): boolean {
  return MODIFIERS.includes(key)
}

/** Enter, Tab, a line feed (which some scanners send as the down arrow), or another control character. */
export function isSuffix({ key, code, ctrlKey, altKey }: Keystroke): boolean {
  if (['Enter', 'NumpadEnter', 'Tab', 'ArrowDown'].includes(code) || key === 'Enter') return true
  return Boolean(ctrlKey) && !altKey && code.startsWith('Key')
}

/** Keys that followed one another closely, and what they say if they came from a scanner. */
export class KeyBurst {
  private readonly physical: string[] = []
  private readonly typed: string[] = []
  private readonly startedAt: number
  private lastAt: number
  private altDigits = ''
  /** Keys that the sender pressed. What an input method erases and types again does not count. */
  private presses = 0

  constructor(startedAt: number) {
    this.startedAt = startedAt
    this.lastAt = startedAt
  }

  isContinuedBy({ timeStamp }: Keystroke): boolean {
    return timeStamp - this.lastAt <= MAX_GAP_MS
  }

  /** Takes a key, unless it is one that no barcode holds. */
  add(stroke: Keystroke): boolean {
    const { key, code, shiftKey = false, ctrlKey, altKey } = stroke
    if (stroke.repeat || stroke.metaKey) return false
    const altDigit = altKey && !ctrlKey ? numpadDigit(code) : undefined
    const typed = [...key].length === 1 ? key : undefined
    const physical = usCharacter(code, shiftKey) ?? typed
    if (altDigit) this.altDigits += altDigit
    else if (key === 'Backspace') this.push(BACKSPACE)
    else if (ctrlKey && code === 'BracketRight') this.push(GROUP_SEPARATOR)
    else if (physical && !isSuffix(stroke)) this.push(physical, typed)
    else return false
    this.presses += key === 'Backspace' ? -1 : 1
    this.lastAt = stroke.timeStamp
    return true
  }

  /** Ends a character that was sent as Alt with its number. True if it is a suffix. */
  releaseAlt(): boolean {
    if (this.altDigits === '') return false
    const character = String.fromCharCode(Number(this.altDigits))
    this.altDigits = ''
    if (character < ' ' && character !== GROUP_SEPARATOR) return true
    this.push(character)
    return false
  }

  /** Whether its keys so far came faster than anyone types. */
  get isFast(): boolean {
    return this.presses > 1 && this.lastAt - this.startedAt <= MAX_MEAN_GAP_MS * (this.presses - 1)
  }

  /** The scan that it is if it ends here, or nothing if a person may have typed it. */
  read(ending: 'suffix' | 'silence'): Scan | undefined {
    const minLength = ending === 'suffix' ? MIN_LENGTH_WITH_SUFFIX : MIN_LENGTH_WITHOUT_SUFFIX
    const typed = applyBackspaces(this.typed)
    if (!this.isFast || Math.min(this.presses, typed.length) < minLength) return undefined
    const isRepaired = this.typed.includes(BACKSPACE)
    const likely = isRepaired
      ? [undoInputMethod(this.typed, 'telex'), undoInputMethod(this.typed, 'vni')]
      : [this.physical.join('')]
    const readings = [...likely, typed].map((reading) => reading.trim().slice(0, MAX_SCAN_LENGTH))
    const [first, ...others] = new Set(readings.filter(Boolean))
    return first ? { readings: [first, ...others], is_repaired: isRepaired } : undefined
  }

  private push(physical: string, typed = physical): void {
    this.physical.push(physical)
    this.typed.push(typed)
  }
}
