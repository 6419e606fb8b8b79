import { expect, test } from 'vitest'
import { changedKeys, combine } from '../../src/renderer/features/orders/editor/combine'
import { blankDraft } from '../../src/renderer/features/orders/editor/draft'

const line = (line_id, quantity) => ({
  line_id,
  variation_id: 'v',
  quantity,
  price: 1,
  line_discount: 0,
  discount_rate: 0,
})
const base = blankDraft({
  warehouse_id: 'w',
  items: [line('a', 1), line('b', 1), line('c', 1)],
  tag_ids: ['x', 'y'],
})

test('two edits are joined field by field, line by line and tag by tag', () => {
  const mine = {
    ...base,
    note: 'mine',
    tag_ids: ['x'],
    items: [line('a', 2), line('c', 1), line(undefined, 7)],
  }
  const theirs = {
    ...base,
    shipping_fee: 5,
    tag_ids: ['x', 'y', 'z'],
    items: [line('a', 1), line('b', 1), line('c', 3), line('d', 4)],
  }
  expect(combine(base, mine, theirs, 'theirs')).toMatchObject({
    clashes: [],
    draft: {
      note: 'mine',
      shipping_fee: 5,
      tag_ids: ['x', 'z'],
      items: [line('a', 2), line('c', 3), line('d', 4), line(undefined, 7)],
    },
  })
})

test('where both changed the same thing, the winner’s stands whole', () => {
  const mine = { ...base, order_discount: 9, items: [line('a', 2)] }
  const theirs = { ...base, discount_rate: 500, items: [] }
  expect(changedKeys(base, mine)).toEqual(['order_discount', 'discount_rate', 'items'])
  expect(combine(base, mine, theirs, 'mine')).toMatchObject({
    clashes: ['order_discount', 'items'],
    draft: { order_discount: 9, discount_rate: 0, items: [line('a', 2)] },
  })
  expect(combine(base, mine, theirs, 'theirs').draft).toMatchObject({
    order_discount: 0,
    discount_rate: 500,
    items: [],
  })
})
