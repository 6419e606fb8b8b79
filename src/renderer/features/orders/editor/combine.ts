import { unique } from '@shared/collections'
import { type Draft, type DraftItem, pick } from './draft'

/** Fields that mean something only together, under the name of the first. */
const TOGETHER: readonly (readonly (keyof Draft)[])[] = [
  ['full_address', 'shipping_address'],
  ['source', 'account'],
  ['partner_id', 'partner_account_id', 'service_partner'],
  ['order_discount', 'discount_rate'],
]

/** Compares by content, whatever the order of an object's keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b
  const [left, right] = [a, b] as Record<string, unknown>[]
  return Object.keys({ ...a, ...b }).every((key) => isSame(left?.[key], right?.[key]))
}

function groupsOf(draft: Draft): (readonly (keyof Draft)[])[] {
  const single = (Object.keys(draft) as (keyof Draft)[]).filter(
    (key) => key !== 'id' && !TOGETHER.flat().includes(key),
  )
  return [...TOGETHER, ...single.map((key) => [key])]
}

export function changedKeys(base: Draft, draft: Draft): (keyof Draft)[] {
  return groupsOf(base)
    .filter((keys) => !isSame(pick(base, keys), pick(draft, keys)))
    .flat()
}

export interface Combined {
  draft: Draft
  /** The fields that both changed, each in their own way. */
  clashes: (keyof Draft)[]
}

/** Joins two people's edits of one order. Each keeps what only they changed; `winner` settles the rest. */
export function combine(base: Draft, mine: Draft, theirs: Draft, winner: 'mine' | 'theirs'): Combined {
  const clashes = new Set<keyof Draft>()

  function settle<Value>(name: keyof Draft, read: (draft: Draft) => Value): Value {
    const [before, own, other] = [read(base), read(mine), read(theirs)]
    if (isSame(own, before)) return other
    if (isSame(other, before) || isSame(own, other)) return own
    clashes.add(name)
    return winner === 'mine' ? own : other
  }

  const draft = { ...mine }
  for (const keys of groupsOf(base)) {
    const [name] = keys
    if (!name || name === 'items' || name === 'tag_ids') continue
    Object.assign(
      draft,
      settle(name, (side) => pick(side, keys)),
    )
  }
  const lineIds = unique([...theirs.items, ...base.items].map((item) => item.line_id))
  const line =
    (id: string | undefined) =>
    (side: Draft): DraftItem | undefined =>
      side.items.find((item) => item.line_id === id)
  draft.items = [
    ...lineIds.flatMap((id) => settle('items', line(id)) ?? []),
    ...mine.items.filter((item) => !lineIds.includes(item.line_id)),
  ]
  draft.tag_ids = unique([...theirs.tag_ids, ...mine.tag_ids]).filter((id) =>
    settle('tag_ids', (side) => side.tag_ids.includes(id)),
  )
  return { draft, clashes: [...clashes] }
}
