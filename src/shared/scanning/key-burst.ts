import { layoutOf } from './layouts'
import { controlName, GROUP_SEPARATOR, type HeardScan, MAX_SCAN_LENGTH } from './scan'
import { splitPrefix } from './symbology'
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
export const MAX_MEAN_GAP_MS = 35
/** Nobody types a symbology prefix, so a slow link may take its time after one. */
const PREFIXED_GAP_MS = 300
const PREFIX_SO_FAR = /^\]($|[A-Za-z]($|\d))/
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

export function suffixName({ code, key, ctrlKey }: Keystroke): string {
  if (ctrlKey && code.startsWith('Key')) return controlName(code.charCodeAt(3) - '@'.charCodeAt(0))
  return code || key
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
  private isRewritten = false
  /** It is a scan, whatever follows. */
  isCertain = false

  constructor(startedAt: number) {
    this.startedAt = startedAt
    this.lastAt = startedAt
  }

  /** A longer pause ends it. */
  get maxGapMs(): number {
    return PREFIX_SO_FAR.test(this.physical.slice(0, 3).join('')) ? PREFIXED_GAP_MS : MAX_GAP_MS
  }

  isContinuedBy({ timeStamp }: Keystroke): boolean {
    return timeStamp - this.lastAt <= this.maxGapMs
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
    // An accented letter with no key of its own is an input method's.
    this.isRewritten ||= key === 'Backspace' || (!usCharacter(code, false) && /^[ươ]$/i.test(key))
    this.isCertain ||= this.isScanOf(MIN_LENGTH_WITHOUT_SUFFIX)
    return true
  }

  /** Ends a character that was sent as Alt with its number. If it is a suffix, gives its name. */
  releaseAlt(): string | undefined {
    if (this.altDigits === '') return undefined
    const character = String.fromCharCode(Number(this.altDigits))
    this.altDigits = ''
    if (character < ' ' && character !== GROUP_SEPARATOR) return controlName(character.charCodeAt(0))
    this.push(character)
    return undefined
  }

  /** Whether its keys so far came faster than anyone types. */
  get isFast(): boolean {
    return this.presses > 1 && this.lastAt - this.startedAt <= MAX_MEAN_GAP_MS * (this.presses - 1)
  }

  /** The scan that it is if it ends here, or nothing if a person may have typed it. */
  read(suffix?: string): HeardScan | undefined {
    if (!this.isCertain && !this.isScanOf(suffix ? MIN_LENGTH_WITH_SUFFIX : MIN_LENGTH_WITHOUT_SUFFIX)) {
      return undefined
    }
    const typed = applyBackspaces(this.typed)
    const physical = this.physical.join('')
    const likely = this.isRewritten
      ? [undoInputMethod(this.typed, 'telex'), undoInputMethod(this.typed, 'vni')]
      : [physical]
    // Digits did not come about by accident: the scanner itself is set to the computer's layout.
    const texts = /^\d+$/.test(typed) ? [typed, ...likely] : [...likely, typed]
    const read = texts.map((text) => splitPrefix(text.trim().slice(0, MAX_SCAN_LENGTH)))
    const [first, ...others] = new Set(read.map(({ code }) => code).filter(Boolean))
    if (!first) return undefined
    const layout = this.isRewritten ? 'vietnamese' : layoutOf(physical, typed)
    return {
      scan: { readings: [first, ...others], is_repaired: this.isRewritten },
      suffix,
      symbology: read.find(({ symbology }) => symbology)?.symbology,
      keys: { layout, typed, gap_ms: (this.lastAt - this.startedAt) / Math.max(1, this.presses - 1) },
    }
  }

  private isScanOf(minLength: number): boolean {
    const isPrefixed = this.maxGapMs === PREFIXED_GAP_MS && this.physical.length >= MIN_LENGTH_WITHOUT_SUFFIX
    return (
      (this.isFast || isPrefixed) && Math.min(this.presses, applyBackspaces(this.typed).length) >= minLength
    )
  }

  private push(physical: string, typed = physical): void {
    this.physical.push(physical)
    this.typed.push(typed)
  }
}
