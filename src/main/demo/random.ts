import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'

const RANGE = 2 ** 32

/** Chance that follows from a seed, so that the same seed tells the same story. */
export class Random {
  private state: number

  constructor(seed: number) {
    this.state = (seed % RANGE) ^ Math.floor(seed / RANGE)
  }

  /** From 0 up to 1: a counter put through a 32-bit mixing function. */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b)
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    return ((mixed ^ (mixed >>> 16)) >>> 0) / RANGE
  }

  chance(probability: number): boolean {
    return this.fraction() < probability
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1))
  }

  pick<Item>(items: readonly Item[]): Item {
    return present(items[this.between(0, items.length - 1)])
  }

  weighted<Item extends { weight: number }>(items: readonly Item[]): Item {
    let rest = this.fraction() * sum(items, (item) => item.weight)
    for (const item of items) {
      rest -= item.weight
      if (rest < 0) return item
    }
    return present(items.at(-1))
  }

  characters(length: number, alphabet = '0123456789'): string {
    return Array.from({ length }, () => alphabet.charAt(this.between(0, alphabet.length - 1))).join('')
  }
}
