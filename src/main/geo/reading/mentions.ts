import type { Area } from '../lists/area'
import { accentsOf } from '../lists/names'
import { Break, inText, isDigit, type Line, type Span } from './line'
import { type Hit, NameIndex } from './name-index'
import { KIND_WORDS, type Spelling } from './spellings'

/** A stretch of a line that may name a place. Scores are in letters: one for each that the place explains. */
export interface Mention extends Span {
  area: Area
  score: number
  /** Where an unexplained word such as "đường" or "huyện" starts just before it. That word may end another name. */
  doubtFrom?: number
}

const Cost = {
  Mention: 2,
  Typo: 3,
  InsideWord: 2,
  CommaInside: 4,
  OtherKind: 1.5,
  KindSlip: 2.4,
  WrongAccent: 0.5,
  MissingAccent: 0.1,
} as const
const Gain = { Accent: 0.3, KindWord: 1.5, KindLetter: 0.4 } as const
const LEVEL_GAIN = { province: 2, district: 0.5, commune: 0 } as const

const HAS_ACCENTS = /[À-ỹ]/
const STREET_BEFORE =
  /(?<![\p{L}\d])(đường|duong|đ\.|(?<!thành |thanh |t\.? ?)(phố|pho)|ngõ|hẻm|thôn|thon|ấp|xóm|chợ|cầu|kcn|kđt|kdc) *$/iu
const HOUSE_NUMBER_BEFORE = /(?<![\p{L}\d/])\d[\d/]*[a-z]?[\d/]* +$/iu
const HAMLET_NUMBER_BEFORE =
  /(?<!\p{L})(t[ổo]|th[ôo]n|[ấa]p|x[óo]m|khu|kp|ph[ốo]|đội|kh[ốo]i|kh[óo]m|tdp|ph[ưu][ờo]ng|qu[ậa]n|[pfq])\.? *\d+\w? +$/iu

const kindIndex = new NameIndex<string>()
for (const [kind, { words }] of Object.entries(KIND_WORDS))
  for (const word of words) kindIndex.add(word, kind)

interface KindWord extends Span {
  kind: string
  score: number
  isPlain: boolean
}

function accentsIn(line: Line, span: Span): string[] {
  const { start, end } = inText(line, span)
  return accentsOf(line.text.slice(start, end))
}

/** By where they end. */
function findKindWords(line: Line): Map<number, KindWord[]> {
  const words = kindIndex.search(line.letters).flatMap(({ values, start, end, typos }) => {
    const isCut = line.breaks.slice(start + 1, end + 1).includes(Break.Comma)
    if (line.breaks[start] === Break.None || isCut || (typos > 0 && end - start < 4)) return []
    const accents = accentsIn(line, { start, end })
    return values.map((kind) => {
      // "Xá" and "Phương" end many names, and are not "xã" and "phường".
      const isOtherWord = accents.some((letter) => !KIND_WORDS[kind]?.name.includes(letter))
      const slips = typos + Number(isOtherWord)
      const score = Gain.KindWord + Gain.KindLetter * (end - start) - slips * Cost.KindSlip
      return {
        kind,
        start,
        end,
        score,
        isPlain: slips === 0 && end - start > 1 && line.breaks[end] === Break.Word,
      }
    })
  })
  return Map.groupBy(words, (word) => word.end)
}

function streetWordStart(line: Line, start: number): number | undefined {
  const before = line.text.slice(0, line.offsets[start])
  const isHamlet = HAMLET_NUMBER_BEFORE.test(before)
  const word = STREET_BEFORE.exec(before) ?? (isHamlet ? null : HOUSE_NUMBER_BEFORE.exec(before))
  return word ? line.offsets.findIndex((offset) => offset >= word.index) : undefined
}

function accentScore(line: Line, written: readonly string[], listed: readonly string[]): number {
  const right = written.filter((letter) => listed.includes(letter)).length
  // An accent left out says something only in a line that has others.
  const missing = HAS_ACCENTS.test(line.text) ? listed.length - right : 0
  return right * Gain.Accent - (written.length - right) * Cost.WrongAccent - missing * Cost.MissingAccent
}

function mentionsOf(line: Line, hit: Hit<Spelling>, kindWords: KindWord[], streetFrom?: number): Mention[] {
  const { start, end, typos } = hit
  const startsInside = line.breaks[start] === Break.None
  const endsInside = line.breaks[end] === Break.None
  const commas = line.breaks.slice(start + 1, end).filter((between) => between === Break.Comma).length
  const accents = accentsIn(line, hit)
  const cost =
    Cost.Mention + typos * Cost.Typo + commas * Cost.CommaInside + (endsInside ? Cost.InsideWord : 0)

  return hit.values.flatMap((spelling) => {
    const { area, isShort, isNumber } = spelling
    if ((isShort || isNumber) && (typos > 0 || endsInside || commas > 0)) return []
    if (isNumber && line.breaks.slice(start + 1, end).some(Boolean)) return []
    const score =
      spelling.weight + LEVEL_GAIN[area.level] + accentScore(line, accents, spelling.accents) - cost
    const fitting = kindWords.filter(({ kind }) => KIND_WORDS[kind]?.levels.includes(area.level))
    // "TP Thanh Hóa" is the city rather than the province.
    const otherKindCost = Cost.OtherKind * (area.level === 'province' ? 2 : 1)
    const mentions: Mention[] = fitting
      .filter((word) => !isNumber || word.kind === spelling.kind || ['quan', 'phuong'].includes(word.kind))
      .map((word) => {
        const gain = word.score - (word.kind === spelling.kind ? 0 : otherKindCost)
        return { area, start: word.start, end, score: score + gain }
      })
    const standsAlone = line.breaks[start] === Break.Comma && line.breaks[end] === Break.Comma && start > 0
    if (isNumber && standsAlone) mentions.push({ area, start, end, score: score / 2 })
    if (!isNumber && !(isShort && startsInside)) {
      const doubtFrom = streetFrom ?? kindWords.find((word) => word.isPlain)?.start
      mentions.push({ area, start, end, doubtFrom, score: score - (startsInside ? Cost.InsideWord : 0) })
    }
    return mentions.filter((mention) => mention.score > 0)
  })
}

export function findMentions(line: Line, spellings: NameIndex<Spelling>): Mention[] {
  const kindWords = findKindWords(line)
  const streets: (number | undefined)[] = []
  for (const start of line.offsets.keys()) {
    streets.push(line.breaks[start] === Break.None ? streets.at(-1) : streetWordStart(line, start))
  }
  return spellings
    .search(line.letters)
    .filter(({ start }) => line.breaks[start] !== Break.None || !isDigit(line.letters[start]))
    .flatMap((hit) => mentionsOf(line, hit, kindWords.get(hit.start) ?? [], streets[hit.start]))
}
