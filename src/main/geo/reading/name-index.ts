import { isDigit, type Span } from './line'

interface Branch<Value> {
  next: Map<string, Branch<Value>>
  values?: Value[]
}

export interface Hit<Value> extends Span {
  values: Value[]
  typos: number
}

const SHORTEST_WITH_ONE_TYPO = 4
const SHORTEST_WITH_TWO_TYPOS = 9
/** A second slip is looked for only this far into a name, which keeps the search narrow. */
const SECOND_TYPO_FROM = 4

/** Finds known names anywhere in a run of letters, despite a wrong, missing, extra or swapped letter or two. */
export class NameIndex<Value> {
  private readonly root: Branch<Value> = { next: new Map() }

  add(name: string, value: Value): void {
    let branch = this.root
    for (const letter of name) {
      const next = branch.next.get(letter) ?? { next: new Map() }
      branch.next.set(letter, next)
      branch = next
    }
    branch.values ??= []
    branch.values.push(value)
  }

  search(letters: string): Hit<Value>[] {
    return [...letters].flatMap((_, start) => this.searchFrom(letters, start))
  }

  private searchFrom(letters: string, start: number): Hit<Value>[] {
    const hits: Hit<Value>[] = []
    const record = (values: Value[], end: number, typos: number): void => {
      const same = hits.find((hit) => hit.values === values && hit.end === end)
      if (same) same.typos = Math.min(same.typos, typos)
      else hits.push({ values, start, end, typos })
    }
    const walk = (branch: Branch<Value> | undefined, at: number, depth: number, typos: number): void => {
      if (!branch) return
      const shortest = [1, SHORTEST_WITH_ONE_TYPO, SHORTEST_WITH_TWO_TYPOS][typos] ?? 0
      if (branch.values && depth >= shortest) record(branch.values, at, typos)
      const letter = letters[at]
      if (letter) walk(branch.next.get(letter), at + 1, depth + 1, typos)
      if (typos === 2 || (typos === 1 && depth < SECOND_TYPO_FROM)) return
      // A different number is a different place, never a slip.
      const maySlip = letter !== undefined && !isDigit(letter)
      if (maySlip && depth > 0) {
        walk(branch, at + 1, depth, typos + 1)
        walk(branch.next.get(letters[at + 1] ?? '')?.next.get(letter), at + 2, depth + 2, typos + 1)
      }
      for (const [expected, next] of branch.next) {
        if (expected === letter || isDigit(expected)) continue
        walk(next, at, depth + 1, typos + 1)
        if (maySlip) walk(next, at + 1, depth + 1, typos + 1)
      }
    }
    walk(this.root, start, 0, 0)
    return hits
  }
}
