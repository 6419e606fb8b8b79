import { barcodeKey, variationCode } from '@shared/barcode'
import { isEmail, isWebUrl } from '@shared/contact'
import { labelHue, truncateTitle } from '@shared/display'
import { isUsualPhone, maskPhone, normalizePhone, phoneOperator } from '@shared/phone'
import { isOrderListAlias, toastCorner } from '@shared/routes'
import { rankMatches, searchText } from '@shared/search'
import { cleanText, fold } from '@shared/text'
import { expect, test } from 'vitest'

test('folding drops Latin accents and case, and keeps Thai marks', () => {
  expect(fold('  ĐẦM  Đỏ lụa ')).toBe('dam do lua')
  expect(fold('น้ำผึ้งป่า')).toBe('น้ำผึ้งป่า')
})

test('stored text is composed and free of control characters', () => {
  expect(cleanText(' A\u0301o\u0000\u001b[2J\r\nmới ')).toBe('Áo[2J\nmới')
})

test('a search of more than five characters drops what scores under half of the best', () => {
  const names = ['Lan Anh Thị', 'Nguyễn Thị Lan', 'Thị Lan', 'Hoa']
  const find = (query) => rankMatches(query, names, (name) => searchText([name]))
  expect(find('thi lan')).toEqual(['Thị Lan', 'Nguyễn Thị Lan'])
  expect(find('hi la')).toEqual(['Nguyễn Thị Lan', 'Thị Lan', 'Lan Anh Thị'])
  expect(find('anh nguyen')).toEqual([])
})

test.each([
  ['+84 900 000 002', ['84'], '0900000002'],
  ['84900000002', ['84'], '0900000002'],
  ['(+84) 090.000.0002', ['84'], '0900000002'],
  ['900000003', ['84'], '0900000003'],
  ['845678901', ['84'], '0845678901'],
  ['+66812345678', ['84'], '+66812345678'],
  ['+66812345678', ['84', '66'], '0812345678'],
  ['+1 212 555 0123', ['1'], '2125550123'],
  ['2125550123', ['1'], '2125550123'],
  ['******99', ['84'], '******99'],
])('the phone %s in a shop of %j is stored as %s', (typed, countries, stored) => {
  expect(normalizePhone(typed, countries)).toBe(stored)
})

test('old and new Vietnamese numbers are usual, and a short one is not', () => {
  const usual = ['0912345678', '0345678901', '0123456789', '091234567', '0112345678']
  expect(usual.map((phone) => isUsualPhone(phone, ['84']))).toEqual([true, true, true, false, false])
})

test('operators are told from the prefix and the length', () => {
  expect(phoneOperator('0981234567', '84')).toBe('Viettel')
  expect(phoneOperator('+84551234567', '855')).toBe('Wintel')
  expect(phoneOperator('012345678', '855')).toBe('Cellcard')
  expect(phoneOperator('098123456', '84')).toBeNull()
})

test('a masked phone keeps three digits at each end', () => {
  expect([maskPhone('0912345678'), maskPhone('12345')]).toEqual(['091****678', '*****'])
})

test('e-mail addresses and web addresses', () => {
  expect(['a.b@shop.vn', 'a@b', 'a b@c.vn'].map(isEmail)).toEqual([true, false, false])
  const urls = ['https://shop.vn/a', 'HTTP://shop.vn', 'shop.vn', 'javascript:alert(1)', 'ftp://shop.vn']
  expect(urls.map(isWebUrl)).toEqual([true, true, false, false, false])
})

test('UPC-A and EAN-13 are one code, and other digits are left alone', () => {
  expect(barcodeKey('036000291452')).toBe(barcodeKey('0036000291452'))
  expect(barcodeKey('036000291453')).not.toBe(barcodeKey('0036000291453'))
})

test('a tag carries the SKU, else the barcode, else the display ids', () => {
  const ids = { product_display_id: 7, display_id: 2 }
  expect(variationCode({ ...ids, custom_id: 'A', barcode: '1' })).toBe('A')
  expect(variationCode({ ...ids, custom_id: null, barcode: '1' })).toBe('1')
  expect(variationCode({ ...ids, custom_id: null, barcode: null })).toBe('7-2')
})

test('titles are cut at 17 letters, and hues run from 1 to 360', () => {
  expect(truncateTitle('Áo sơ mi lụa tơ tằm')).toBe('Áo sơ mi lụa tơ t…')
  expect(truncateTitle('Áo sơ mi lụa tơ t')).toBe('Áo sơ mi lụa tơ t')
  const hues = Array.from({ length: 5000 }, (_, index) => labelHue(`size ${index}`))
  expect([Math.min(...hues), Math.max(...hues)]).toEqual([1, 360])
})

test('aliases of the order list, and the pages whose toasts are at the top', () => {
  expect(['/order', '/shop', '/shop/12', '/shop/customer'].map(isOrderListAlias)).toEqual([
    true,
    true,
    true,
    false,
  ])
  const pages = ['/shop/product/management', '/shop/reverse-order', '/shop/12', '/shop/order']
  expect(pages.map(toastCorner)).toEqual(['top-right', 'top-right', 'top-right', 'bottom-right'])
})
