import { PERMISSIONS } from '@shared/permissions'
import { WAREHOUSE_PERMISSIONS } from '@shared/warehouse-permissions'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { employ } from './employ'

async function twoWarehouses(dialect) {
  const shop = await openTestShop(dialect)
  const [{ id: main }] = await shop.call('stock.listWarehouses')
  const { id: branch } = await shop.call('stock.saveWarehouse', { name: 'Branch' })
  const opening_stock = [
    { warehouse_id: main, quantity: 30 },
    { warehouse_id: branch, quantity: 50 },
  ]
  const variation_id = await shop.product('A', { opening_stock })
  return { shop, main, branch, variation_id, lines: [{ variation_id, quantity: 1 }] }
}

describe.each(DIALECTS)('warehouse permissions, on %s', (dialect) => {
  test('each key is needed for its own work, and is enough for it', async () => {
    const { shop, main, branch, variation_id, lines } = await twoWarehouses(dialect)
    const there = { warehouse_id: branch }
    const made = async (kind, more = {}) =>
      (await shop.call('goods.save', { kind, ...there, lines, ...more })).id
    const edit = (kind, id) => ({ kind, of: { id, revision: 1 }, lines, note: 'Changed' })
    const supplier_id = (await shop.call('suppliers.save', { name: 'Mill' })).id
    const order_id = await shop.order([[variation_id, 1]], there)
    const [purchase, toReceive] = [
      await made('purchase', { supplier_id }),
      await made('purchase', { supplier_id, move_to: 0 }),
    ]
    const slip = await made('export')
    const outward = await made('transfer', { to_warehouse_id: main })
    const inward = await made('transfer', { warehouse_id: main, to_warehouse_id: branch, move_to: 4 })
    const count = (await shop.call('stocktaking.plan', { ...there, starts: true })).id
    const sale = { id: '01900000-0000-7000-8000-000000000001', ...there, items: [{ ...lines[0], price: 10 }] }
    const work = [
      ['xem_don_hang', 'orders.get', { order_ids: [order_id] }],
      ['tao_don', 'orders.create', { ...there, items: lines }],
      ['cap_nhat_don_hang', 'orders.changeStatus', { order_ids: [order_id], to: 1 }, 'xem_don_hang'],
      ['tao_don_ban_tai_quay', 'counter.sell', { ...sale, tenders: [{ method: 'cash', amount: 10 }] }],
      ['xem_bao_cao', 'costing.corrections', {}],
      ['dieu_chinh_kho', 'stock.adjust', { ...there, lines }],
      ['dieu_chinh_kho_excel', 'imports.previewCounts', { ...there, documents: [{ sku: 'A', quantity: 3 }] }],
      ['chinh_sua_lo_ke', 'shelves.set', { ...there, variation_id, shelf: '1.A.3' }],
      ['xem_phieu_nhap', 'goods.notes', { id: purchase }],
      ['tao_phieu_nhap', 'goods.save', { kind: 'purchase', ...there, supplier_id, lines }],
      [
        'sua_so_lieu_phieu_nhap',
        'goods.save',
        { ...edit('purchase', purchase), supplier_id },
        'xem_phieu_nhap',
      ],
      ['nhap_hang', 'goods.move', { id: toReceive, to: 1 }, 'xem_phieu_nhap'],
      ['xem_phieu_xuat', 'goods.notes', { id: slip }],
      ['cap_nhat_phieu_xuat', 'goods.save', edit('export', slip), 'xem_phieu_xuat'],
      ['xuat_hang', 'goods.save', { kind: 'export', ...there, lines, move_to: 1 }],
      ['tao_phieu_chuyen_kho', 'goods.move', { id: outward, to: 4 }, 'xem_phieu_chuyen_kho'],
      ['hoan_tat_chuyen_kho', 'goods.move', { id: inward, to: 1 }, 'xem_phieu_chuyen_kho'],
      ['xem_phieu_kiem', 'goods.notes', { id: count }],
      ['kiem_kho', 'stocktaking.count', { id: count, lines }, 'xem_phieu_kiem'],
      ['tao_phieu_kiem', 'stocktaking.plan', there],
      ['xem_phieu_chuyen_kho', 'goods.notes', { id: outward }],
      ...(dialect === 'sqlite'
        ? [
            ['xem_so_lieu', 'inventory.variations', there],
            ['xem_lo_ke', 'lots.page', there],
          ]
        : []),
    ]
    const clerk = await employ(shop, 'Clerk', { permissions: [...PERMISSIONS] })
    const give = (keys, inMain = []) =>
      shop.call('staff.save', {
        id: clerk.id,
        name: 'Clerk',
        warehouses: { [branch]: keys, [main]: ['xem_bao_cao', ...inMain] },
      })
    for (const [key, name, input, ...beside] of work) {
      await give(WAREHOUSE_PERMISSIONS.filter((other) => other !== key))
      expect(await clerk.refused(name, input), key).toMatchObject({ permission: key, warehouse: 'Branch' })
      await give([key, ...beside])
      await clerk.call(name, input)
    }
    expect(await shop.problems()).toEqual([])
  })

  test('a closed-off warehouse is left out of lists, stock, packing and assigning', async () => {
    const { shop, main, branch, variation_id } = await twoWarehouses(dialect)
    const inMain = await shop.order([[variation_id, 1]], { tracking: 'M1', status: 1 })
    const inBranch = await shop.order([[variation_id, 2]], { warehouse_id: branch, status: 1 })
    const lan = await employ(shop, 'Lan', {
      permissions: ['ql_donhang', 'ql_sanpham'],
      warehouses: { [main]: [] },
    })
    const ids = (rows) => rows.map(({ id }) => id)
    expect(await lan.call('stock.listWarehouses')).toMatchObject([{ id: branch, is_default: true }])
    expect(ids(await lan.call('orders.list'))).toEqual([inBranch])
    expect(await lan.call('catalog.listVariations')).toMatchObject([
      { actual_remain_quantity: 50, remain_quantity: 48 },
    ])
    if (dialect === 'sqlite') {
      expect(await lan.call('orders.page', { filter: {} })).toMatchObject({
        total: 1,
        rows: [{ id: inBranch }],
      })
      expect((await lan.call('orders.page', { filter: { search: 'M1' } })).total).toBe(0)
      expect((await lan.call('orders.page', { filter: { warehouses: [main] } })).total).toBe(0)
    }
    expect(await lan.call('packing.claim', { count: 5 })).toEqual({ order_ids: [inBranch] })
    expect(await lan.refused('shipments.recordState', { tracking: 'M1', state: 'delivered' })).toMatchObject({
      permission: 'cap_nhat_don_hang',
    })

    const bulk = async (action) =>
      (await shop.call('orders.bulk', { order_ids: [inMain, inBranch], action })).map(
        ({ outcome }) => outcome,
      )
    expect(await bulk({ type: 'rotate', user_ids: [lan.id] })).toEqual(['refused', 'done'])
    expect(await bulk({ type: 'assign', user_id: lan.id })).toEqual(['refused', 'unchanged'])
    const typed = { items: [{ variation_id, quantity: 1 }], assignee_id: lan.id }
    expect(await shop.refused('orders.create', typed)).toHaveProperty('errors.assignee_id')
    expect(await shop.call('staff.members')).toContainEqual(
      expect.objectContaining({ name: 'Lan', barred_warehouse_ids: [main] }),
    )
  })
})
