import { postUrl } from '@shared/posts'
import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('what reports group by, on %s', (dialect) => {
  test('a person is in one team of each kind', async () => {
    const shop = await openTestShop(dialect)
    const hire = async (name) => (await shop.call('staff.save', { name })).id
    const [lan, vy] = [await hire('Lan'), await hire('Vy')]
    const team = { kind: 'sale_group', name: 'A', user_ids: [lan, vy, vy] }
    const { id } = await shop.call('staff.saveTeam', team)
    await shop.call('staff.saveTeam', { kind: 'department', name: 'B', user_ids: [lan, vy] })
    await shop.call('staff.saveTeam', { ...team, name: 'C', user_ids: [lan] })
    const teams = async () => (await shop.call('staff.listTeams')).map((one) => [one.name, ...one.user_ids])
    expect(await teams()).toEqual([
      ['A', vy],
      ['B', lan, vy],
      ['C', lan],
    ])

    const refused = (change, options = {}) => shop.refused('staff.saveTeam', { ...team, ...change }, options)
    expect((await refused({ name: 'a' })).errors.name.message_code).toBe('errors.nameInUse')
    expect((await refused({ id, user_ids: [v7()] })).message_code).toBe('errors.userNotFound')
    expect((await refused({ id, kind: 'department' })).message_code).toBe('staff.teams.notFound')
    expect(await refused({ id }, { user_id: lan })).toMatchObject({ permission: 'ql_nhanvien' })
    await shop.call('staff.removeTeam', { id })
    expect((await teams()).map(([name]) => name)).toEqual(['B', 'C'])
  })

  test('levels are a ladder, and merged customers keep the higher', async () => {
    const shop = await openTestShop(dialect)
    const level = async (input) => (await shop.call('customers.saveLevel', input)).id
    const gold = await level({ name: 'Vàng' })
    const bronze = await level({ name: 'Đồng', position: 0 })
    await level({ id: await level({ name: 'Bạc' }), name: 'Bạc', position: 1 })
    await level({ id: bronze, name: 'Mới' })
    expect((await shop.call('customers.levels')).map(({ name }) => name)).toEqual(['Mới', 'Bạc', 'Vàng'])
    expect(await shop.refused('customers.saveLevel', { name: 'bạc' })).toHaveProperty('errors.name')

    const customer = async (level_id) => {
      const { id } = await shop.call('customers.create', { name: 'Lan' })
      await shop.call('customers.setLevel', { id, level_id })
      return id
    }
    const grades = () => shop.db.selectFrom('customer_grades').selectAll().execute()
    const id = await customer(null)
    for (const [other, kept] of [
      [bronze, bronze],
      [gold, gold],
      [bronze, gold],
      [null, gold],
    ]) {
      await shop.call('customers.merge', { survivor_id: id, duplicate_id: await customer(other) })
      expect(await grades()).toEqual([{ id, level_id: kept, given_level_id: null, is_reached: 0 }])
    }
    await shop.call('customers.remove', { id: await customer(bronze) })
    await shop.call('customers.removeLevel', { id: gold })
    expect(await grades()).toEqual([])
    const failure = await shop.refused('customers.setLevel', { id, level_id: gold })
    expect(failure.message_code).toBe('customers.levels.notFound')
  })

  test('an upsell mark follows its pieces, and can be corrected once the money is in', async () => {
    const shop = await openTestShop(dialect)
    const [shirt, hat] = [await shop.product('A', { stock: 9 }), await shop.product('B', { stock: 9 })]
    const { id } = await shop.call('orders.create', {
      bill_phone_number: '0900000001',
      items: [
        { variation_id: shirt, quantity: 1 },
        { variation_id: hat, quantity: 2, is_upsale: true },
      ],
    })
    const marks = async (order) => (await shop.getOrder(order)).items.map((item) => item.is_upsale)
    const edit = async (change) => {
      const { revision, items } = await shop.getOrder(id)
      const lines = items.map(({ id, variation_id, quantity }) => ({ id, variation_id, quantity }))
      const edited = lines.with(0, { ...lines[0], ...change })
      await shop.call('orders.update', { order_id: id, revision, items: edited })
    }
    await edit({ quantity: 2 })
    const { revision, items } = await shop.getOrder(id)
    const pieces = [{ item_id: items[1].id, quantity: 1 }]
    const part = await shop.call('orders.split', { order_id: id, revision, pieces })
    expect([await marks(id), await marks(part.id)]).toEqual([[false, true], [true]])
    await shop.call('orders.merge', { order_ids: [id, part.id] })
    expect(await marks(id)).toEqual([false, true, true])

    await shop.move(id, 2, 3, 16)
    await edit({ is_upsale: true })
    expect(await marks(id)).toEqual([true, true, true])
    const edits = await shop.db.selectFrom('order_edits').select('changes').orderBy('at', 'desc').execute()
    expect(JSON.parse(edits[0].changes)).toEqual([{ field: 'is_upsale', from: 0, to: 1, subject: 'A' }])
    expect(await shop.problems()).toEqual([])
  })

  test('a post is its id until it is given a title or a picture', async () => {
    const shop = await openTestShop(dialect)
    const id = '10010_20020'
    expect(await shop.call('posts.get', { id })).toEqual({ id, title: '', image_id: null })
    const picture = await shop.call('posts.addPicture', { media_type: 'image/png', base64: 'AAAA' })
    const post = { id, title: 'Sale 3/3', image_id: picture.id }
    await shop.call('posts.save', post)
    expect(await shop.refused('posts.save', { id, image_id: v7() })).toHaveProperty('errors.image_id')
    expect(await shop.call('posts.get', { id })).toEqual(post)
  })

  test('a file fills in the promotion, and leaves what staff made of it', async () => {
    const shop = await openTestShop(dialect)
    const record = async (said) => {
      const document = { custom_id: '#1', status: 0, lines: [{ sku: 'A', quantity: 1, price: 10 }], ...said }
      await shop.call('imports.recordOrders', { documents: [document] })
      const { marketing, ...order } = await shop.db.selectFrom('orders').selectAll().executeTakeFirst()
      return { ...order, marketing: JSON.parse(marketing) }
    }
    const edit = ({ id, revision }, marketing) =>
      shop.call('orders.update', { order_id: id, revision, marketing })
    await edit(await record({}), { utm_source: 'zalo' })
    const filled = await record({ promotion: 'TET10' })
    expect(filled.marketing).toEqual({ utm_source: 'zalo', promotion: 'TET10' })
    await edit(filled, {})
    expect((await record({ promotion: 'TET10', note: 'Later' })).marketing).toBeNull()
    await record({ custom_id: '#2', promotion: 'HE20' })
    const second = shop.db.selectFrom('orders').select('marketing').where('custom_id', '=', '#2')
    expect(await second.execute()).toEqual([{ marketing: '{"promotion":"HE20"}' }])
  })
})

test('only an id of a known shape becomes a link', () => {
  expect(postUrl('10010_20020')).toBe('https://www.facebook.com/10010_20020')
  const others = ['', 'bài sáng nay', '10010/../x', '10010?next=1', '10010\n', '7312345678901234567']
  expect(others.map(postUrl)).toEqual(others.map(() => undefined))
})
