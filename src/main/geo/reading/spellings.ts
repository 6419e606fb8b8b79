import type { Level } from '@shared/address'
import { fold } from '@shared/text'
import { type Area, once } from '../lists/area'
import { accentsOf, bareName, kindOf } from '../lists/names'
import { loadVietnam, nameKey } from '../lists/vietnam'
import { NameIndex } from './name-index'

/** One way to write a place's name. */
export interface Spelling {
  area: Area
  kind: string
  /** How much finding it tells: about one for each letter. */
  weight: number
  accents: string[]
  /** Shortened names count only when they stand alone and hold no slip. */
  isShort: boolean
  isNumber: boolean
}

/** The words that say what kind of place follows, as people write them. */
export const KIND_WORDS: Record<string, { name: string; levels: Level[]; words: string[] }> = {
  tinh: { name: 'tỉnh', levels: ['province'], words: ['tinh', 't'] },
  thanhpho: {
    name: 'thành phố',
    levels: ['province', 'district'],
    words: ['thanhpho', 'tpho', 'thpho', 'tp'],
  },
  quan: { name: 'quận', levels: ['district'], words: ['quan', 'q', 'district', 'dist'] },
  huyen: { name: 'huyện', levels: ['district'], words: ['huyen', 'h'] },
  thixa: { name: 'thị xã', levels: ['district'], words: ['thixa', 'txa', 'tx'] },
  phuong: { name: 'phường', levels: ['commune'], words: ['phuong', 'ph', 'p', 'f', 'ward'] },
  xa: { name: 'xã', levels: ['commune'], words: ['xa', 'x'] },
  thitran: { name: 'thị trấn', levels: ['commune'], words: ['thitran', 'ttran', 'ttr', 'tt'] },
  dackhu: { name: 'đặc khu', levels: ['commune'], words: ['dackhu', 'dk'] },
}

/** Everyday and former names, by the level and key of the listed one. */
const OTHER_NAMES: Record<string, string[]> = {
  'province hochiminh': ['hcm', 'hcmc', 'sg', 'saigon'],
  'province hanoi': ['hn'],
  'province haiphong': ['hp'],
  'province thuathienhue': ['hue', 'tthue'],
  'province bariavungtau': ['brvt', 'baria', 'vungtau', 'brvungtau'],
  'province daklak': ['daclac'],
  'district thuduc': ['2', '9'],
  'district phanrangthapcham': ['phanrang'],
}

export function otherNamesOf(area: Area): string[] {
  return OTHER_NAMES[`${area.level} ${nameKey(area.name)}`] ?? []
}

const ROMAN_NUMBERS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII']
const NUMBER_WEIGHT = 4
const INITIALS_WEIGHT = 2.5
const LONGEST_WEIGHT = 14
const NOT_INITIALS = new Set(['kp', ...Object.values(KIND_WORDS).flatMap(({ words }) => words)])

function addSpellings(index: NameIndex<Spelling>, area: Area): void {
  const name = bareName(area.name)
  const key = nameKey(area.name)
  const kind = kindOf(area.name)
  const accents = accentsOf(name)
  const add = (letters: string, weight: number, isShort: boolean): void => {
    const isNumber = /^\d+$/.test(letters)
    index.add(letters, { area, kind, accents, isShort, isNumber, weight: isNumber ? NUMBER_WEIGHT : weight })
  }
  add(key, Math.min(key.length, LONGEST_WEIGHT), false)
  const lastWord = name.split(' ').at(-1) ?? ''
  const number = ROMAN_NUMBERS.indexOf(lastWord) + 1
  if (number > 0) add(key.slice(0, -lastWord.length) + number, key.length, false)
  if (area.level === 'commune') return
  for (const other of otherNamesOf(area)) add(other, Math.min(other.length + 2, 5), true)
  const words = fold(name).match(/[a-z]+/g) ?? []
  if (words.length < 2) return
  const initials = words.map((word) => word[0]).join('')
  if (!NOT_INITIALS.has(initials)) add(initials, INITIALS_WEIGHT, true)
  const halfShortened = initials.slice(0, -1) + words.at(-1)
  add(halfShortened, halfShortened.length - 0.5, true)
}

/** Every new province bears an old one's name, so the old provinces stand for both. */
export const loadSpellings = once(async (): Promise<NameIndex<Spelling>> => {
  const vietnam = await loadVietnam()
  const index = new NameIndex<Spelling>()
  for (const area of vietnam.old.all()) addSpellings(index, area)
  for (const area of vietnam.new.all()) if (area.level === 'commune') addSpellings(index, area)
  return index
})
