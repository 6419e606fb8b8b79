/** A block's 512 bytes stay within one page of the file, and a million keys make only 245 blocks. */
export const BLOCK_KEYS = 4096
const BLOCK_WORDS = BLOCK_KEYS / 32

/** A set of `order_index` keys, by block. A block that is missing holds none. */
export type Bitmap = Map<number, Uint32Array>

export function blockOf(key: number): number {
  return Math.floor(key / BLOCK_KEYS)
}

/** Stored bytes as words. They are copied, because a driver's buffer need not be aligned. */
export function toWords(bytes?: Uint8Array): Uint32Array {
  const words = new Uint32Array(BLOCK_WORDS)
  if (bytes) new Uint8Array(words.buffer).set(bytes)
  return words
}

export function setBit(words: Uint32Array, key: number, isSet: boolean): void {
  const index = (key % BLOCK_KEYS) >>> 5
  const word = words[index] ?? 0
  words[index] = isSet ? word | (1 << key) : word & ~(1 << key)
}

export function hasKey(bitmap: Bitmap, key: number): boolean {
  return ((bitmap.get(blockOf(key))?.[(key % BLOCK_KEYS) >>> 5] ?? 0) & (1 << key)) !== 0
}

export function bitmapOf(keys: readonly number[]): Bitmap {
  const bitmap: Bitmap = new Map()
  for (const key of keys) {
    const words = bitmap.get(blockOf(key)) ?? toWords()
    setBit(words, key, true)
    bitmap.set(blockOf(key), words)
  }
  return bitmap
}

export function union(bitmaps: Iterable<Bitmap>): Bitmap {
  const result: Bitmap = new Map()
  for (const bitmap of bitmaps) {
    for (const [block, words] of bitmap) {
      const joined = result.get(block) ?? toWords()
      for (let at = 0; at < BLOCK_WORDS; at++) joined[at] = (joined[at] ?? 0) | (words[at] ?? 0)
      result.set(block, joined)
    }
  }
  return result
}

function masked(words: Uint32Array, mask: Uint32Array, flip: 0 | -1): Uint32Array {
  const kept = toWords()
  for (let at = 0; at < BLOCK_WORDS; at++) kept[at] = (words[at] ?? 0) & ((mask[at] ?? 0) ^ flip)
  return kept
}

export function intersection(first: Bitmap, second: Bitmap): Bitmap {
  const result: Bitmap = new Map()
  for (const [block, words] of first) {
    const mask = second.get(block)
    if (mask) result.set(block, masked(words, mask, 0))
  }
  return result
}

export function without(bitmap: Bitmap, unwanted: Bitmap): Bitmap {
  const result: Bitmap = new Map()
  for (const [block, words] of bitmap) {
    const mask = unwanted.get(block)
    result.set(block, mask ? masked(words, mask, -1) : words)
  }
  return result
}

/** Adds up the bits in pairs, then in fours, then in bytes. */
function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function sizeOf(bitmap: Bitmap): number {
  let size = 0
  for (const words of bitmap.values()) {
    for (let at = 0; at < BLOCK_WORDS; at++) size += bitCount(words[at] ?? 0)
  }
  return size
}

export function keysOf(bitmap: Bitmap): number[] {
  const keys: number[] = []
  for (const [block, words] of bitmap) {
    for (let at = 0; at < BLOCK_WORDS; at++) {
      for (let rest = words[at] ?? 0; rest !== 0; rest &= rest - 1) {
        keys.push(block * BLOCK_KEYS + at * 32 + 31 - Math.clz32(rest & -rest))
      }
    }
  }
  return keys
}
