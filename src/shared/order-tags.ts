/** Tags that Sampan puts on orders by itself. A shop's own tags have UUIDs, so the two never meet. */
export const SystemTag = {
  Duplicate: '5000',
  BlockedCustomer: '5002',
  Merged: '5003',
  Split: '5004',
  Exchange: '18',
  Counter: '21',
  /** The one that staff may also choose. */
  Urgent: '5',
} as const

export type SystemTag = (typeof SystemTag)[keyof typeof SystemTag]

const HIDDEN_FROM_CHOICE = '18 21 24 5000 5002 5003 5004 5005 5006 5008 5009 5011'.split(' ')

export function isChoosableTag(id: string): boolean {
  return !HIDDEN_FROM_CHOICE.includes(id)
}

export function isCounterSale(order: { source: number | null; tag_ids: readonly string[] }): boolean {
  return order.source === null && order.tag_ids.includes(SystemTag.Counter)
}
