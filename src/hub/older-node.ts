// What the shop's code uses and Node 20 lacks. A hub process loads this before anything else.

function groupBy<Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  let index = 0
  for (const item of items) {
    const key = keyOf(item, index++)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export function fillGapsOfOlderNode(): void {
  Map.groupBy ??= groupBy
  Object.groupBy ??= (items, keyOf) =>
    Object.assign(Object.create(null), Object.fromEntries(groupBy(items, keyOf)))
  Promise.withResolvers ??= <Value>() => {
    const made = {} as PromiseWithResolvers<Value>
    made.promise = new Promise<Value>((resolve, reject) => Object.assign(made, { resolve, reject }))
    return made
  }
}
