/** One bit a dot, the leftmost first, set where it is black. Its width is whole bytes. */
export interface Bitmap {
  width: number
  height: number
  bits: Buffer
}

const BYTES_PER_PIXEL = 4
const GREEN = 1
/** A little past the middle, so that thin strokes and tone marks survive. */
const BLACK_BELOW = 150

/** Thresholds BGRA pixels. Dithering would make bars and letters ragged. */
export function toBits(pixels: Buffer): Buffer {
  const bits = Buffer.alloc(pixels.length / BYTES_PER_PIXEL / 8)
  let at = GREEN
  for (let index = 0; index < bits.length; index++) {
    let byte = 0
    for (let bit = 0; bit < 8; bit++, at += BYTES_PER_PIXEL) {
      byte = (byte << 1) | Number((pixels[at] ?? 255) < BLACK_BELOW)
    }
    bits[index] = byte
  }
  return bits
}

export function toPixels({ width, height, bits }: Bitmap): Buffer {
  const pixels = new Uint32Array(width * height)
  for (let dot = 0; dot < pixels.length; dot++) {
    pixels[dot] = (bits[dot >> 3] ?? 0) & (0x80 >> (dot & 7)) ? 0xff000000 : 0xffffffff
  }
  return Buffer.from(pixels.buffer)
}

/** The bitmap cut into strips of at most so many rows, from the top. */
export function bands({ width, height, bits }: Bitmap, rows: number): (Bitmap & { top: number })[] {
  return Array.from({ length: Math.ceil(height / rows) }, (_, index) => {
    const top = index * rows
    const bottom = Math.min(height, top + rows)
    return { top, width, height: bottom - top, bits: bits.subarray((top * width) / 8, (bottom * width) / 8) }
  })
}
