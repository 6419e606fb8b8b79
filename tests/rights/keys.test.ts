import { join } from 'node:path'
import { MIGRATIONS } from '@core/migrations'
import { migrate } from '@main/db/migrate'
import { isOutsideHours } from '@shared/departments'
import { PERMISSION_GROUPS, WAREHOUSE_GROUPS } from '@shared/permission-groups'
import { fromMask, isMask, missingPermission, PERMISSIONS, toMask } from '@shared/permissions'
import { maskPhones, maskPhonesIn } from '@shared/phone-masking'
import { routeNeeds } from '@shared/route-rules'
import { missingThere, WAREHOUSE_PERMISSIONS } from '@shared/warehouse-permissions'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/scratch'

const user = (permissions, more = {}) => ({ id: 'a', name: 'A', is_admin: false, permissions, ...more })

test('each of the 57 shop keys and the 24 warehouse keys is in one group', () => {
  expect([PERMISSIONS.length, WAREHOUSE_PERMISSIONS.length]).toEqual([57, 24])
  expect(Object.values(PERMISSION_GROUPS).flat().sort()).toEqual(PERMISSIONS.toSorted())
  expect(Object.values(WAREHOUSE_GROUPS).flat().sort()).toEqual(WAREHOUSE_PERMISSIONS.toSorted())
})

test('a mask keeps bits that a number would lose', () => {
  expect(toMask(['ql_cauhinh', 'duyet_hoadon'])).toBe('72057594037927937')
  expect(fromMask('72057594037927937')).toEqual(['ql_cauhinh', 'duyet_hoadon'])
  expect(toMask(PERMISSIONS)).toBe('144115188075855871')
  expect(['0', '144115188075855872', '-1', '1e3', ''].map(isMask)).toEqual([true, false, false, false, false])
})

test('a warehouse key holds where there is no entry, and where it is listed beside its shop permission', () => {
  const warehouses = { north: ['tao_don', 'nhap_hang', 'hoan_tat_chuyen_kho', 'xem_bao_cao'] }
  const seller = user(['ql_donhang'], { warehouses })
  expect([...warehouses.north, 'xem_don_hang'].map((key) => missingThere(seller, 'north', key))).toEqual([
    undefined,
    'ql_nhaphang',
    'ql_chuyenkho',
    'xem_baocao',
    'xem_don_hang',
  ])
  expect(missingThere(seller, 'south', 'xem_don_hang')).toBeUndefined()
})

test.each([
  ['/shop/order/new', 'ql_donhang'],
  ['/shop/product/management', 'ql_sanpham'],
  ['/shop/product/inventory-history', 'ql_sanpham'],
  ['/shop/product/combo', 'ql_sanpham'],
  ['/shop/product/purchase/new', 'ql_nhaphang'],
  ['/shop/manufacture/purchase-accessories', 'ql_nhaphang'],
  ['/shop/product/transfer', 'ql_chuyenkho'],
  ['/shop/transaction', 'ql_dongtien'],
  ['/shop/statistic/employee', 'xem_baocao'],
  ['/shop/setting/warehouse', 'ql_danhsachkho'],
  ['/shop/setting/ecommerce', 'ql_kenh_ban'],
  ['/shop/setting/employee', 'ql_nhanvien'],
  ['/shop/setting/printing/templates', 'ql_mau_in'],
  ['/shop/setting/', 'ql_cauhinh'],
  ['/shop/system-logs', 'ql_cauhinh'],
  ['/shop/setting/reward-points', 'ql_cauhinh'],
  ['/shop/setting/notification', 'ql_thongbao'],
  ['/shop/setting/commission', 'commission_configs'],
  ['/shop/setting/third-party', 'connect_third_party'],
])('%s needs %s, and that alone', (path, key) => {
  expect(missingPermission(user(PERMISSIONS.filter((other) => other !== key)), routeNeeds(path))).toBe(key)
  expect(missingPermission(user([key]), routeNeeds(path))).toBeUndefined()
})

test('finance needs two keys, and any other settings page an administrator', () => {
  expect(missingPermission(user(['xem_baocao']), routeNeeds('/shop/statistic/finance'))).toBe(
    'view_finance_report',
  )
  const paths = ['/shop/setting/anything', '/shop/crm-setting']
  expect(paths.map(routeNeeds)).toEqual(['admin', 'admin'])
})

test('the call log is for an administrator, or for one who may see a phone line’s log', () => {
  const users = [user([...PERMISSIONS]), { ...user([]), can_see_logs: true }, { ...user([]), is_admin: true }]
  const needs = routeNeeds('/shop/log-call-histories')
  expect(users.map((one) => missingPermission(one, needs))).toEqual(['admin', undefined, undefined])
})

test('working hours are on the shop’s clock, and may run past midnight', () => {
  const outside = (start, end) =>
    ['07:59', '08:00', '16:59', '17:00', '23:30'].map((time) =>
      isOutsideHours({ start, end }, Date.parse(`2026-03-02T${time}:00+07:00`), 'Asia/Ho_Chi_Minh'),
    )
  expect(outside('08:00', '17:00')).toEqual([true, false, false, true, true])
  expect(outside('22:00', '08:00')).toEqual([false, true, true, true, false])
})

const SHOP = { country_code: ['84'], phone: '02839998888' }

test.each([
  ['Gọi 0907315862 nhé', 'Gọi 090****862 nhé'],
  ['sđt 090 731 5862, 12 Lê Lợi', 'sđt 090****862, 12 Lê Lợi'],
  ['0907.315.862 0912345678', '090****862 091****678'],
  ['CK0907315862', 'CK090****862'],
  ['+84907315862', '+84******862'],
  ['Hotline 02839998888', 'Hotline 02839998888'],
  [
    '1.090.731.586 đ, ngày 01.03.2026 10:00, đơn 10010000123',
    '1.090.731.586 đ, ngày 01.03.2026 10:00, đơn 10010000123',
  ],
])('“%s” is shown as “%s”', (text, shown) => {
  expect(maskPhonesIn(text, SHOP)).toBe(shown)
})

test('a code that looks like a phone stays whole', () => {
  const codes = { tax_code: '0312345678', tracking: '0907315862', number: '0011001234567' }
  expect(maskPhones({ ...codes, phones: ['12345678'] }, SHOP)).toEqual({ ...codes, phones: ['123**678'] })
})

test('staff of a released shop are given the keys that now guard what they could do', () => {
  const sqlite = new Database(join(scratchFolder(), 'shop.sqlite'))
  migrate(sqlite, MIGRATIONS.slice(0, 40))
  const held = [
    ['ql_donhang'],
    ['can_push_order_to_partner', 'ql_donhang'],
    ['ql_nhaphang', 'ql_sanpham'],
    ['xem_baocao'],
  ]
  const insert = sqlite.prepare(
    'insert into users (id, name, is_owner, is_admin, is_active, permissions) values (?, ?, 0, 0, 1, ?)',
  )
  for (const [place, keys] of held.entries()) insert.run(`${place}`, `${place}`, JSON.stringify(keys))
  migrate(sqlite, MIGRATIONS)
  const after = sqlite.prepare('select permissions from users order by id').pluck().all()
  sqlite.close()
  expect(after.map((keys) => JSON.parse(keys).sort())).toEqual([
    ['can_push_order_to_partner', 'ql_donhang'],
    ['can_push_order_to_partner', 'ql_donhang'],
    ['ql_combo_and_promotion', 'ql_nhaphang', 'ql_npl', 'ql_production_orders', 'ql_sanpham'],
    ['xem_baocao'],
  ])
})
