import { splitAddress } from '@main/geo/addresses'
import { inBothFormats } from '@main/geo/both-formats'
import { expect, test } from 'vitest'
import { shareRight } from './generated'

test.each([
  ['12 nguyen hue p ben nghe q1 hcm', ['Hồ Chí Minh', '1', 'Bến Nghé'], '12 nguyen hue'],
  ['45/2 Lê Văn Sỹ P.05 Q.3 TPHCM', ['Hồ Chí Minh', '3', '5'], '45/2 Lê Văn Sỹ'],
  ['8 Lê Duẩn, Hải Châu 1, Hải Châu, Đà Nẵng', ['Đà Nẵng', 'Hải Châu', 'Hải Châu I'], '8 Lê Duẩn'],
  ['p12q10', ['Hồ Chí Minh', '10', '12'], ''],
  ['Thảo Điền Q2 SG, Việt Nam', ['Hồ Chí Minh', 'Thủ Đức', 'Thảo Điền'], ''],
  ['XãPhúcXá QBa Đìh HNội', ['Hà Nội', 'Ba Đình', 'Phúc Xá'], ''],
  ['Thôn Lê Xá Minh Đạo Tiên Du Bắc Ninh', ['Bắc Ninh', 'Tiên Du', 'Minh Đạo'], 'Thôn Lê Xá'],
  ['12 Lê Lợi, TP Thanh Hoá', ['Thanh Hóa', 'Thanh Hóa', null], '12 Lê Lợi'],
  ['12 Nguyễn Trãi, Hà Nội', ['Hà Nội', null, null], '12 Nguyễn Trãi'],
  ['12 Điện Biên Phủ', [null, null, null], '12 Điện Biên Phủ'],
  ['xin chào shop còn hàng không', [null, null, null], 'xin chào shop còn hàng không'],
])('reads the old address %s', async (line, names, street) => {
  const read = await inBothFormats(line)
  expect([Object.values(read.old), read.street]).toEqual([names, street])
})

test.each([
  ['1 Lê Lợi, Phường Sài Gòn, TP.HCM', 'Hồ Chí Minh', 'Sài Gòn'],
  ['Phường Hạnh Thông, Gò Vấp, HCM', 'Hồ Chí Minh', 'Hạnh Thông'],
  ['p thuan hoa tp hue', 'Huế', 'Thuận Hóa'],
])('reads the new address %s', async (line, province, commune) => {
  expect(await inBothFormats(line)).toMatchObject({ new: { province, commune }, is_suggestion: false })
})

test('a commune with namesakes is not guessed, and stays in the street', async () => {
  const address = await splitAddress('7 Lê Lợi, Phường 3, TP HCM', '84')
  expect(address).toMatchObject({ street: '7 Lê Lợi, Phường 3', province_id: '79' })
  expect(address.district_id).toBeUndefined()
})

test.each([
  ['old', 0, 0.97],
  ['old', 1, 0.93],
  ['new', 0, 0.97],
  ['new', 1, 0.93],
])('reads generated %s addresses with %i typos', async (format, typos, least) => {
  const { share, wrong } = await shareRight(format, 200, typos)
  expect(share, wrong.join('\n')).toBeGreaterThanOrEqual(least)
})
