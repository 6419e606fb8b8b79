import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { projectRoot } from '../bin/launcher/paths.mjs'

// Draws resources/icon.png: a sampan under sail, carrying a parcel. Coordinates run from 0 to 100.

const SIZE = 512
const SAMPLES_PER_SIDE = 4

/** @typedef {(x: number, y: number) => boolean} Shape */

/** @type {(centreX: number, centreY: number, radius: number) => Shape} */
const disc = (centreX, centreY, radius) => (x, y) => Math.hypot(x - centreX, y - centreY) < radius

/** @type {(left: number, top: number, right: number, bottom: number) => Shape} */
const box = (left, top, right, bottom) => (x, y) => x > left && x < right && y > top && y < bottom

/** @type {Shape} */
const tile = (x, y) => Math.hypot(Math.max(Math.abs(x - 50) - 26, 0), Math.max(Math.abs(y - 50) - 26, 0)) < 20

/** @type {Shape} */
const water = (x, y) => tile(x, y) && y > 77 + 1.5 * Math.sin(x / 3.8)

/** @type {Shape} */
const hull = (x, y) => disc(50, 34, 45)(x, y) && !disc(50, -25, 92)(x, y)

/** @type {Shape} */
const sail = (x, y) => {
  const isBatten = [31, 42, 52].some(
    (height) => Math.abs(y - height + (x - 46) * (60 - height) * 0.011) < 0.7,
  )
  return x > 46 && y < 62 - (x - 46) * 0.06 && disc(31, 58, 46)(x, y) && !isBatten
}

/** @type {Array<[Shape, number[]]>} from the front to the back */
const LAYERS = [
  [water, [76, 144, 240]],
  [hull, [255, 255, 255]],
  [box(42, 14, 44.4, 68), [255, 255, 255]],
  [sail, [251, 179, 96]],
  [box(30.6, 52, 33.4, 58), [255, 240, 214]],
  [box(25, 52, 39, 67), [214, 140, 62]],
  [tile, [24, 74, 144]],
]

/**
 * @param {number} column
 * @param {number} row
 * @returns {number[]} red, green, blue and opacity
 */
function pixel(column, row) {
  const offsets = Array.from({ length: SAMPLES_PER_SIDE }, (_, index) => (index + 0.5) / SAMPLES_PER_SIDE)
  const colours = offsets
    .flatMap((right) =>
      offsets.map((down) =>
        LAYERS.find(([covers]) => covers(((column + right) * 100) / SIZE, ((row + down) * 100) / SIZE)),
      ),
    )
    .flatMap((layer) => (layer ? [layer[1]] : []))
  const means = [0, 1, 2].map(
    (channel) => colours.reduce((sum, colour) => sum + (colour[channel] ?? 0), 0) / (colours.length || 1),
  )
  return [...means, (255 * colours.length) / SAMPLES_PER_SIDE ** 2].map(Math.round)
}

const icon = new PNG({ width: SIZE, height: SIZE })
for (let row = 0; row < SIZE; row++) {
  for (let column = 0; column < SIZE; column++) icon.data.set(pixel(column, row), (row * SIZE + column) * 4)
}
writeFileSync(join(projectRoot, 'resources/icon.png'), PNG.sync.write(icon))
