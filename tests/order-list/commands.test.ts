import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('on %s', (dialect) => {
  async function shopWithOrders(count) {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 20 })
    const ids = []
    while (ids.length < count) ids.push(await shop.order([[shirt, 1]]))
    const bulk = (order_ids, action, options) => shop.call('orders.bulk', { order_ids, action }, options)
    const hire = async (name, permissions = ['ql_donhang']) =>
      (await shop.call('staff.save', { name, permissions })).id
    return { shop, shirt, ids, bulk, hire }
  }

  test('a refused order leaves no trace, and holds up no other', async () => {
    const { shop, shirt, ids, bulk } = await shopWithOrders(4)
    await shop.move(ids[1], 8)
    await shop.move(ids[2], 1)
    // It is refused only after it has been moved, when its goods turn out to be missing.
    const waiting = await shop.order([[await shop.product('VAY'), 1]], { status: 11 })
    const results = await bulk([ids[0], waiting, ids[1], v7(), ids[2], ids[3]], { type: 'confirm' })
    expect(
      results.map(({ outcome, order, failure }) => [outcome, order?.status, failure?.message_code]),
    ).toEqual([
      ['done', 1, undefined],
      ['refused', 11, 'orders.errors.notEnoughStock'],
      ['refused', 8, 'orderList.errors.notAwaiting'],
      ['refused', undefined, 'orders.errors.notFound'],
      ['unchanged', 1, undefined],
      ['done', 1, undefined],
    ])
    await bulk([waiting, ids[0], ids[1]], { type: 'move', to: 2 })
    expect(await shop.stock(shirt)).toEqual([18, 16])
    expect(await shop.problems()).toEqual([])
  })

  test('a rotation goes on from the last time, among those on shift who take orders', async () => {
    const { shop, ids, bulk, hire } = await shopWithOrders(6)
    const [an, binh, chi, night, clerk] = [
      await hire('An'),
      await hire('Bình'),
      await hire('Chi'),
      await hire('Đêm'),
      await hire('Kế toán', []),
    ]
    const shift = (starts_at, ends_at, user_ids) =>
      shop.call('staff.saveShift', {
        name: starts_at,
        starts_at,
        ends_at,
        weekdays: [0, 1, 2, 3, 4, 5, 6],
        user_ids,
      })
    await shift('07:00', '15:00', [an, binh, chi, clerk])
    await shift('22:00', '06:00', [night])
    const rotate = async (some) =>
      (await bulk(some, { type: 'rotate' })).map(({ order }) => order.assignee_id)
    expect(await rotate(ids.slice(0, 2))).toEqual([an, binh])
    expect(await rotate(ids.slice(1))).toEqual([binh, chi, an, binh, chi])
    const action = { type: 'rotate', user_ids: [night] }
    expect(await shop.refused('orders.bulk', { order_ids: ids, action })).toMatchObject({
      message_code: 'orderList.errors.nobodyOnShift',
    })
  })

  test('without the permission to assign, staff take only orders that nobody has', async () => {
    const { shop, ids, bulk, hire } = await shopWithOrders(2)
    const [an, binh] = [await hire('An'), await hire('Bình')]
    await bulk([ids[0]], { type: 'assign', user_id: binh })
    const results = await bulk(ids, { type: 'assign', user_id: an }, { user_id: an })
    expect(results.map(({ outcome, order }) => [outcome, order.assignee_id])).toEqual([
      ['refused', binh],
      ['done', an],
    ])
    for (const action of [{ type: 'assign', user_id: binh }, { type: 'rotate' }]) {
      expect(
        (await shop.refused('orders.bulk', { order_ids: ids, action }, { user_id: an })).permission,
      ).toBe('can_assign_order_to_another')
    }
  })

  test('tags go on and come off, but not the hidden ones', async () => {
    const { shop, ids, bulk } = await shopWithOrders(2)
    const { id: vip } = await shop.call('tags.save', { name: 'VIP' })
    await bulk([ids[0]], { type: 'tag', add: ['5'] })
    await bulk(ids, { type: 'tag', add: [vip], remove: ['5'] })
    expect((await bulk(ids, { type: 'tag', add: ['5000'] })).map(({ outcome }) => outcome)).toEqual([
      'refused',
      'refused',
    ])
    const links = await shop.db.selectFrom('order_tags').select('tag_id').execute()
    expect(links.map(({ tag_id }) => tag_id)).toEqual([vip, vip])
  })

  test('a view keeps its filters and columns, under a name of its own', async () => {
    const shop = await openTestShop(dialect)
    const layout = {
      status: 1,
      search: '',
      dates: 'today',
      oldest_first: true,
      criteria: { carriers: ['-1'] },
      columns: ['cod'],
    }
    const { id } = await shop.call('orders.saveView', { name: 'Sáng', layout })
    expect((await shop.refused('orders.saveView', { name: 'sáng', layout })).errors).toHaveProperty('name')
    expect(await shop.call('orders.listViews')).toEqual([{ id, name: 'Sáng', layout }])
    await shop.call('orders.removeView', { id })
    expect(await shop.call('orders.listViews')).toEqual([])
  })

  test('the source tree refuses a loop, a repeat, and a child of Levera', async () => {
    const shop = await openTestShop(dialect)
    const live = await shop.call('sources.save', { source: -20, name: 'Live', keyword_prefixes: ['LS'] })
    const night = await shop.call('sources.save', { source: -20, name: 'Tối', parent_id: live.id })
    await shop.call('sources.save', { source: -1, page_id: '77', name: 'Page' })
    const faultOf = async (input) =>
      Object.keys((await shop.refused('sources.save', { source: -20, name: 'X', ...input })).errors)
    expect(await faultOf({ page_id: live.page_id, parent_id: night.id })).toEqual(['parent_id'])
    expect(await faultOf({ name: 'live' })).toEqual(['name'])
    expect(await faultOf({ keyword_prefixes: ['ls'] })).toEqual(['keyword_prefixes'])
    expect(await faultOf({ source: -1 })).toEqual(['page_id'])
    expect(await faultOf({ source: -1, page_id: '77', is_new: true })).toEqual(['page_id'])
    expect(await faultOf({ source: -12, page_id: '1' })).toEqual(['source'])
  })
})
