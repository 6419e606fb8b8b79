import { unique } from '@shared/collections'
import { type Area, lineage, provinceOf } from '../lists/area'
import { loadVietnam, type Vietnam } from '../lists/vietnam'
import { inText, type Line, type Span, toLine } from './line'
import { findMentions, type Mention } from './mentions'
import { loadSpellings } from './spellings'

/** What a line says in one format. */
export interface Reading {
  format: 'old' | 'new'
  score: number
  /** The places that fit equally well: several when the line does not tell namesakes apart. */
  candidates: Area[]
  /** The smallest place that is certain, and where it and those above it stand in the text. */
  area?: Area
  span: Span
}

interface Chain {
  /** From the smallest place up, in the order of the text. */
  mentions: [Mention, ...Mention[]]
  score: number
}

const Cost = {
  SkippedLevel: 1,
  MixedFormats: 2.5,
  GapLetter: 0.7,
  Gap: 5,
  TailLetter: 0.25,
  Tail: 3,
  Doubt: 12,
} as const
/** Below this, a match is as likely to be chance. */
const LEAST_SCORE = 4.5
const TIE = 0.05
/** A line that reads this nearly as well in the other format is given in both. */
const NEAR = 1.6
const COUNTRY_AT_END = /[\s,.-]+(vi[eệ]t ?nam|vn)[\s.]*$/i

function isNew(vietnam: Vietnam, area: Area): boolean {
  return vietnam.new.find(area.level, area.id) === area
}

/** The places that may follow one in a line, each with what it costs to believe so. */
function holdersOf(vietnam: Vietnam, area: Area): Map<Area, number> {
  const holders = new Map<Area, number>()
  const province = provinceOf(area)
  const namesake = vietnam.namesakes.get(province.new_id ?? '')
  if (isNew(vietnam, area)) {
    for (const district of vietnam.formerDistricts.get(area) ?? []) {
      holders.set(district, Cost.MixedFormats).set(provinceOf(district), Cost.MixedFormats)
    }
    if (namesake) holders.set(namesake, 0)
  } else if (area.parent) {
    const skipped = area.level === 'commune' ? Cost.SkippedLevel : 0
    if (namesake) holders.set(namesake, skipped + Cost.MixedFormats)
    holders.set(province, skipped).set(area.parent, 0)
  }
  return holders
}

/** For each mention, the best run of ever larger places that starts with it. */
function findChains(vietnam: Vietnam, line: Line, mentions: Mention[]): Chain[] {
  const chains = new Map<Area, Chain[]>()
  const byLevel = Object.groupBy(mentions, (mention) => mention.area.level)
  for (const mention of [byLevel.province, byLevel.district, byLevel.commune].flatMap((list) => list ?? [])) {
    const { area, end } = mention
    const tail = Math.min((line.letters.length - end) * Cost.TailLetter, Cost.Tail)
    const missing = { province: 0, district: 1, commune: 2 }[area.level] * Cost.SkippedLevel
    let best: Chain = { mentions: [mention], score: mention.score - tail - missing }
    for (const [holder, cost] of holdersOf(vietnam, area)) {
      for (const rest of chains.get(holder) ?? []) {
        const [next] = rest.mentions
        if (next.start < end) continue
        const gap = Math.min((next.start - end) * Cost.GapLetter, Cost.Gap)
        const doubt = next.doubtFrom !== undefined && next.doubtFrom >= end ? Cost.Gap : 0
        const score = mention.score + rest.score - cost - gap - doubt
        if (score > best.score) best = { mentions: [mention, ...rest.mentions], score }
      }
    }
    chains.set(area, [...(chains.get(area) ?? []), best])
  }
  return [...chains.values()].flat().map((chain) => {
    const [{ doubtFrom, area }] = chain.mentions
    const doubt = area.level === 'province' ? Cost.Gap : Cost.Doubt
    return doubtFrom === undefined ? chain : { ...chain, score: chain.score - doubt }
  })
}

/** A commune moved to a later district is listed under both; the earlier entry speaks for the two. */
function withoutTwins(vietnam: Vietnam, areas: Area[]): Area[] {
  const identity = (area: Area): unknown => vietnam.successors.get(area)?.[0] ?? area
  const isAdded = (area: Area): boolean => area.id.includes('-')
  return areas.filter(
    (area) => !isAdded(area) || !areas.some((other) => !isAdded(other) && identity(other) === identity(area)),
  )
}

function bestReading(vietnam: Vietnam, line: Line, chains: Chain[], format: Reading['format']): Reading[] {
  const own = chains.filter(({ mentions }) => isNew(vietnam, mentions[0].area) === (format === 'new'))
  const [best] = own.sort((a, b) => b.score - a.score)
  if (!best) return []
  const [first] = best.mentions
  const isWholeLine =
    first.start === 0 && first.end === line.letters.length && first.area.level === 'province'
  if (best.score < (isWholeLine ? LEAST_SCORE - 1 : LEAST_SCORE)) return []
  const tied = own.filter((chain) => chain.score > best.score - TIE)
  const candidates = withoutTwins(vietnam, unique(tied.map(({ mentions }) => mentions[0].area)))
  const area = lineage(candidates[0]).find((holder) =>
    candidates.every((one) => lineage(one).includes(holder)),
  )
  // The words of a place that stays uncertain remain part of the street.
  const certain = candidates.length === 1 ? best.mentions : best.mentions.slice(1)
  const { end } = best.mentions.at(-1) ?? first
  const span = inText(line, { start: certain[0]?.start ?? end - 1, end })
  if (certain.length === 0) span.start = span.end
  return [{ format, score: best.score, candidates, area, span }]
}

/** The readings of a composed (NFC) line, best first: none, one, or one in each format. */
export async function readVietnamese(text: string): Promise<Reading[]> {
  const [vietnam, spellings] = await Promise.all([loadVietnam(), loadSpellings()])
  const line = toLine(text.replace(COUNTRY_AT_END, ''))
  const chains = findChains(vietnam, line, findMentions(line, spellings))
  const readings = [
    ...bestReading(vietnam, line, chains, 'old'),
    ...bestReading(vietnam, line, chains, 'new'),
  ]
  const top = Math.max(...readings.map(({ score }) => score))
  for (const { span } of readings) if (span.end >= line.text.trimEnd().length) span.end = text.length
  return readings.filter(({ score }) => score > top - NEAR).sort((a, b) => b.score - a.score)
}
