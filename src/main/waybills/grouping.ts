import type { Match } from '@core/waybills/match'
import type { Clues } from '@shared/waybills/clues'

/** The pages of one waybill. */
export interface Group<Label> {
  match: Match
  labels: Label[]
}

function shapeOf(code: string): string {
  return code.replace(/\d/g, '0')
}

/** Whether a page carries on from the one before. When in doubt it does not: it may be another buyer's label. */
function carriesOn({ match: before, labels }: Group<{ clues: Clues }>, match: Match, clues: Clues): boolean {
  const hasOtherTracking = match.tracking !== null && match.tracking !== before.tracking
  if (match.orders.length > 0 && !match.is_remembered) {
    const isSameOrder =
      match.orders.length === 1 && before.orders.length === 1 && match.orders[0]?.id === before.orders[0]?.id
    return isSameOrder && (!hasOtherTracking || before.tracking === null)
  }
  if (match.tracking !== null && !hasOtherTracking) return true
  const shape = shapeOf(before.tracking ?? '')
  const hasCodeOfItsOwn = clues.codes.some((code) => shapeOf(code) === shape && code !== before.tracking)
  return clues.is_sequel && !hasCodeOfItsOwn && labels[0]?.clues.is_sequel === false
}

function isSameParcel(one: Match, other: Match): boolean {
  const areMatched = one.problem === null && other.problem === null
  return areMatched && one.orders[0]?.id === other.orders[0]?.id && one.tracking === other.tracking
}

/** Gathers a file's labels into waybills. */
export function groupLabels<Label extends { clues: Clues }>(
  judged: readonly [Label, Match][],
): Group<Label>[] {
  const groups: Group<Label>[] = []
  let last: Group<Label> | undefined
  for (const [label, match] of judged) {
    // Pages of one parcel that lie apart would otherwise replace each other.
    last =
      last && carriesOn(last, match, label.clues)
        ? last
        : groups.find((group) => isSameParcel(group.match, match))
    if (!last) {
      last = { match, labels: [] }
      groups.push(last)
    }
    if (last.match.tracking === null && match.tracking !== null && !match.is_remembered) last.match = match
    last.labels.push(label)
  }
  return groups
}
