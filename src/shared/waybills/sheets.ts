import type { Dots } from './picture'

/** In dots; `right` and `bottom` lie just outside it. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

type Axis = 'x' | 'y'

const GUTTER_SEARCH_MM = 12
const CUT_LINE_MM = 1
/** A gutter may be crossed by a cut line, and by nothing thicker. */
const CROSSING_MM = 0.75
const SMALLEST_LABEL_MM = 45
const SIZE_SLACK_MM = 8
const A4 = [210, 297]
const LETTER = [216, 279]
const A5_LYING = [210, 148]

/** The smallest box around the ink within a box, or undefined if it is blank. */
export function inkBox({ width, ink }: Dots, within: Box): Box | undefined {
  let box: Box | undefined
  for (let y = within.top; y < within.bottom; y++) {
    const row = ink.subarray(y * width + within.left, y * width + within.right)
    const first = row.indexOf(1)
    if (first < 0) continue
    const [left, right] = [within.left + first, within.left + row.lastIndexOf(1) + 1]
    box = {
      left: Math.min(left, box?.left ?? left),
      top: box?.top ?? y,
      right: Math.max(right, box?.right ?? right),
      bottom: y + 1,
    }
  }
  return box
}

export function wholeOf({ width, height }: Dots): Box {
  return { left: 0, top: 0, right: width, bottom: height }
}

function inkOnLine({ width, height, ink }: Dots, axis: Axis, at: number): number {
  let count = 0
  if (axis === 'x') for (let y = 0; y < height; y++) count += ink[y * width + at] ?? 0
  else for (let x = 0; x < width; x++) count += ink[at * width + x] ?? 0
  return count
}

/** The page's two halves on either side of the clear strip nearest its middle, leaving out a cut line in it. */
function halves(page: Dots, axis: Axis, dotsPerMm: number): [number, number][] | undefined {
  const length = axis === 'x' ? page.width : page.height
  const middle = Math.round(length / 2)
  const isClear = (at: number): boolean => inkOnLine(page, axis, at) <= Math.ceil(CROSSING_MM * dotsPerMm)
  const reach = Math.ceil(CUT_LINE_MM * dotsPerMm)
  for (let distance = 0; distance <= GUTTER_SEARCH_MM * dotsPerMm; distance++) {
    for (const at of [middle - distance, middle + distance]) {
      const isCutLine = distance <= reach && isClear(at - reach) && isClear(at + reach)
      if (isCutLine) {
        return [
          [0, at - reach],
          [at + reach, length],
        ]
      }
      if (distance > reach && isClear(at) && isClear(at + 1)) {
        return [
          [0, at],
          [at + 1, length],
        ]
      }
    }
  }
  return undefined
}

function hasSize(size: number[], ...wanted: number[][]): boolean {
  return wanted.some((sides) =>
    sides.every((side, index) => Math.abs(side - (size[index] ?? 0)) <= SIZE_SLACK_MM),
  )
}

/**
 * The ways in which an office sheet might hold several labels, the finest first, each as the labels' boxes
 * in reading order. Only their barcodes can tell whether they really are labels.
 */
export function possibleSplits(page: Dots, dotsPerMm: number): Box[][] {
  const size = [page.width / dotsPerMm, page.height / dotsPerMm]
  const isFullSheet = hasSize(
    size.toSorted((a, b) => a - b),
    A4,
    LETTER,
  )
  if (!isFullSheet && !hasSize(size, A5_LYING)) return []
  const columns = halves(page, 'x', dotsPerMm)
  const rows = isFullSheet ? halves(page, 'y', dotsPerMm) : undefined
  const grids = [
    [columns, rows],
    [columns, [[0, page.height]]],
    [[[0, page.width]], rows],
  ]
  const isLabelSized = (box: Box): boolean =>
    Math.min(box.right - box.left, box.bottom - box.top) >= SMALLEST_LABEL_MM * dotsPerMm
  return grids
    .map(([xs = [], ys = []]) =>
      ys.flatMap(([top = 0, bottom = 0]) =>
        xs.flatMap(([left = 0, right = 0]) => inkBox(page, { left, top, right, bottom }) ?? []),
      ),
    )
    .filter((boxes) => boxes.filter(isLabelSized).length > 1)
}
