import { groupLabels } from '@main/waybills/grouping'
import { encodePicture } from '@main/waybills/png'
import { waybillBitmap } from '@main/waybills/print'
import { cluesOf } from '@shared/waybills/clues'
import { packDots } from '@shared/waybills/fit-dots'
import { measureBars } from '@shared/waybills/measure-bars'
import bwip from 'bwip-js/node'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'

const CODE = 'SPXVN061234567890'
const RUNS = bwip.raw('code128', CODE, {})[0].sbs

/** A barcode 200 dots tall whose bars have swollen by a dot, as a scan's do. */
function pictureWith(module, isVertical) {
  const dots = { width: 1600, height: 2400, ink: new Uint8Array(1600 * 2400) }
  let at = 200
  for (const [index, run] of RUNS.entries()) {
    const [from, to] = [Math.round(at), Math.round(at + run * module) + 1]
    for (let along = from; along < to && index % 2 === 0; along++) {
      for (let across = 300; across < 500; across++)
        dots.ink[isVertical ? along * 1600 + across : across * 1600 + along] = 1
    }
    at += run * module
  }
  const end = Math.round(at) + 1
  const box = isVertical
    ? { left: 350, right: 450, top: 200, bottom: end }
    : { left: 200, right: end, top: 350, bottom: 450 }
  return { dots, bars: measureBars(dots, box, isVertical) }
}

test.each([
  // The source's module in dots of 16 to the millimetre, the printer's width, and the module that it should get.
  [3.2, 800, false, 2],
  [5.3, 800, true, 3],
  [4.6, 576, false, 2],
  [5.3, 1184, false, 4],
])('bars of %d dots print in whole dots on a head of %d', async (module, widthDots, isVertical, expected) => {
  const { dots, bars } = pictureWith(module, isVertical)
  const png = await encodePicture(packDots(dots))
  const { width, height, bits } = waybillBitmap(
    { png, bars: [bars] },
    { widthDots, heightMm: 150, dotsPerMm: widthDots / 100 },
  )
  const middle = widthDots / 4
  const line = Array.from({ length: isVertical ? height : width }, (_, at) => {
    const dot = isVertical ? at * width + middle : middle * width + at
    return (bits[dot >> 3] >> (7 - (dot & 7))) & 1
  })
  const runs = line.join('').match(/0+|1+/g).slice(1, -1)
  expect(runs.map((run) => run.length)).toEqual(RUNS.map((run) => run * expected))
})

test('a stored picture is a PNG that any reader opens', async () => {
  const { width, height, data } = PNG.sync.read(
    Buffer.from(await encodePicture(new Uint8Array(480_000).fill(0x80, 0, 1)), 'base64'),
  )
  expect([width, height, data[0], data[4]]).toEqual([1600, 2400, 0, 255])
})

test("a page joins the one before only if it cannot be another buyer's label", () => {
  const match = (id, tracking) => ({
    problem: id ? null : 'unknown',
    orders: id ? [{ id }] : [],
    tracking,
    is_remembered: false,
  })
  const page = (text, barcodes, found) => [{ clues: cluesOf(text, barcodes) }, found]
  const first = page('', ['SPXVN0001'], match('a', 'SPXVN0001'))
  const sizes = (...more) => groupLabels([first, ...more]).map((group) => group.labels.length)
  const nobody = match(null, null)
  expect(sizes(page('Áo sơ mi × 2', [], nobody))).toEqual([2])
  expect(
    sizes(page('Order ID: 261225AAAAAA', [], { ...match('a', null), problem: 'other_tracking' })),
  ).toEqual([2])
  expect(sizes(page('', [], nobody))).toEqual([1, 1])
  expect(sizes(page('Người nhận: Khách thử', [], nobody))).toEqual([1, 1])
  expect(sizes(page('SPXVN0002', [], nobody))).toEqual([1, 1])
  expect(sizes(page('', ['SPXVN0002'], match('a', 'SPXVN0002')))).toEqual([1, 1])
  expect(sizes(page('', ['SPXVN0002'], match('b', 'SPXVN0002')), first)).toEqual([2, 1])
})
