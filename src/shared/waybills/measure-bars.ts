import type { Bars, Dots } from './picture'
import type { Box } from './sheets'

const RUNS_PER_SYMBOL = 6
const MODULES_PER_SYMBOL = 11
/** The bar that closes the stop symbol. */
const LAST_BAR_MODULES = 2
const SLACK_DOTS = 3
const SAME_LINE_SHARE = 0.9

/** Bars swell or thin in a picture, so beginnings are measured from a beginning and ends from an end. */
function modulesOf(starts: number[], ends: number[]): string | undefined {
  const symbols = (starts.length * 2 - 2) / RUNS_PER_SYMBOL
  if (!Number.isInteger(symbols)) return undefined
  const total = symbols * MODULES_PER_SYMBOL + LAST_BAR_MODULES
  const [first = 0, lastStart = 0, last = 0] = [starts[0], starts.at(-1), ends.at(-1)]
  const module = (lastStart - first) / (total - LAST_BAR_MODULES)
  const edges = starts.flatMap((start, index) => [
    Math.round((start - first) / module),
    total - Math.round((last - (ends[index] ?? 0)) / module),
  ])
  const runs = edges.slice(1).map((edge, index) => edge - (edges[index] ?? 0))
  return runs.every((run) => run >= 1 && run <= 4) ? runs.join('') : undefined
}

/** Measures the Code 128 that a reader found in a box. Undefined if it is too blurred or slanted for that. */
export function measureBars({ width, height, ink }: Dots, box: Box, is_vertical: boolean): Bars | undefined {
  const [length, breadth] = is_vertical ? [height, width] : [width, height]
  const [from, to] = is_vertical ? [box.top, box.bottom] : [box.left, box.right]
  const middle = Math.round(is_vertical ? (box.left + box.right) / 2 : (box.top + box.bottom) / 2)
  const isInk = (at: number, line: number): boolean =>
    at >= 0 && at < length && ink[is_vertical ? at * width + line : line * width + at] === 1

  const starts: number[] = []
  const ends: number[] = []
  for (let at = from - SLACK_DOTS; at <= to + SLACK_DOTS; at++) {
    if (isInk(at, middle) !== isInk(at - 1, middle)) (isInk(at, middle) ? starts : ends).push(at)
  }
  const modules = starts.length === ends.length ? modulesOf(starts, ends) : undefined
  const [start, end] = [starts[0], ends.at(-1)]
  if (!modules || start === undefined || end === undefined) return undefined

  const isSameLine = (line: number): boolean => {
    let same = 0
    for (let at = start; at < end; at++) same += Number(isInk(at, line) === isInk(at, middle))
    return same >= SAME_LINE_SHARE * (end - start)
  }
  const across: Bars['across'] = [middle, middle + 1]
  while (across[0] > 0 && isSameLine(across[0] - 1)) across[0]--
  while (across[1] < breadth && isSameLine(across[1])) across[1]++

  const isBlank = (at: number): boolean => {
    for (let line = across[0]; line < across[1]; line++) if (isInk(at, line)) return false
    return true
  }
  const room: Bars['room'] = [start, end]
  while (room[0] > 0 && isBlank(room[0] - 1)) room[0]--
  while (room[1] < length && isBlank(room[1])) room[1]++
  return { is_vertical, along: [start, end], room, across, modules }
}
