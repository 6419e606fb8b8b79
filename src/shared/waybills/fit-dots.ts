import { sum } from '../arithmetic'
import type { Bars, Dots } from './picture'

const THINNEST_MODULE_DOTS = 2
/** Code 128 asks for ten; carriers' own labels often leave fewer, and scanners cope with six. */
const QUIET_MODULES = 6

/** A dot is black where at least half of what it covers is. Dithering would make bars and letters ragged. */
function resample(source: Dots, width: number, height: number, step: number): Dots {
  const ink = new Uint8Array(width * height)
  const edges = Int32Array.from({ length: Math.max(width, height) + 1 }, (_, at) => Math.floor(at * step))
  const span = (at: number, limit: number): [number, number] => {
    const start = edges[at] ?? 0
    return [start, Math.min(limit, Math.max(start + 1, edges[at + 1] ?? 0))]
  }
  const columns = Array.from({ length: width }, (_, x) => span(x, source.width))
  for (let y = 0; y < height; y++) {
    const [top, bottom] = span(y, source.height)
    if (!source.ink.subarray(top * source.width, bottom * source.width).includes(1)) continue
    let at = y * width
    for (const column of columns) {
      const left = column[0]
      const right = column[1]
      let black = 0
      for (let row = top; row < bottom; row++) {
        for (let x = left; x < right; x++) black += source.ink[row * source.width + x] ?? 0
      }
      if (black > 0 && 2 * black >= (right - left) * (bottom - top)) ink[at] = 1
      at++
    }
  }
  return { width, height, ink }
}

function paint(dots: Dots, isVertical: boolean, along: number[], across: number[], ink: 0 | 1): void {
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = isVertical ? [across, along] : [along, across]
  for (let y = top; y < Math.min(bottom, dots.height); y++) {
    dots.ink.fill(ink, y * dots.width + left, y * dots.width + Math.min(right, dots.width))
  }
}

/** Draws a barcode again with the whole-dot module nearest to its own that its blank surroundings allow. */
function redraw(dots: Dots, { is_vertical, along, across, room, modules }: Bars, step: number): void {
  const runs = [...modules].map(Number)
  const count = sum(runs, (run) => run)
  const [start, end] = [along[0] / step, along[1] / step]
  const [first, last] = [Math.ceil(room[0] / step), Math.floor(room[1] / step)]
  const widest = Math.floor(Math.max((last - first) / (count + 2 * QUIET_MODULES), (end - start + 1) / count))
  const module = Math.min(widest, Math.max(THINNEST_MODULE_DOTS, Math.round((end - start) / count)))
  // With no room for that, even bars of one dot read more often than ragged ones.
  if (module < 1) return

  const length = module * count
  const quiet = Math.max(0, Math.min(QUIET_MODULES * module, Math.floor((last - first - length) / 2)))
  const centred = Math.round((start + end - length) / 2)
  let at = Math.max(first + quiet, Math.min(centred, last - quiet - length))
  const rows = [Math.floor(across[0] / step), Math.ceil(across[1] / step)]
  paint(dots, is_vertical, [Math.floor(start), Math.ceil(end)], rows, 0)
  for (const [index, run] of runs.entries()) {
    if (index % 2 === 0) paint(dots, is_vertical, [at, at + run * module], rows, 1)
    at += run * module
  }
}

/** A waybill's picture as a printer's dots, as large as the paper takes it. */
export function fitDots(source: Dots, bars: readonly Bars[], width: number, height: number): Dots {
  const step = Math.max(source.width / width, source.height / height)
  const dots = resample(source, width, height, step)
  for (const barcode of bars) redraw(dots, barcode, step)
  return dots
}

/** Eight dots to a byte, the leftmost first. The width must be whole bytes. */
export function packDots({ ink }: Dots): Uint8Array {
  const bits = new Uint8Array(ink.length / 8)
  for (let index = 0; index < bits.length; index++) {
    let byte = 0
    for (let at = index * 8; at < index * 8 + 8; at++) byte = (byte << 1) | (ink[at] ?? 0)
    bits[index] = byte
  }
  return bits
}

export function unpackDots(bits: Uint8Array, width: number): Dots {
  const ink = new Uint8Array(bits.length * 8)
  for (let index = 0; index < bits.length; index++) {
    const byte = bits[index] ?? 0
    if (byte !== 0) for (let bit = 0; bit < 8; bit++) ink[index * 8 + bit] = (byte >> (7 - bit)) & 1
  }
  return { width, height: ink.length / width, ink }
}
