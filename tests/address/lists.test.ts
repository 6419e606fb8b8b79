import { composeAddress, describeAddress, splitAddress } from '@main/geo/addresses'
import { listPlaces } from '@main/geo/choices'
import { withPlace } from '@shared/address'
import { expect, test } from 'vitest'

const list = (country_code, level, parent_id?, render_type = 'old') =>
  listPlaces({ country_code, render_type, level, parent_id })
const named = (places, name) => places.find((place) => place.name === name)
const suggestionsFor = async (full_address) =>
  (await describeAddress({ full_address, shipping_address: null }, '84')).suggestions

test('Vietnam had 63 provinces, each now within one of 34', async () => {
  const [old, current] = [await list('84', 'province'), await list('84', 'province', undefined, 'new')]
  expect([old.length, current.length]).toEqual([63, 34])
  expect(new Set(old.map((place) => place.new_id))).toEqual(new Set(current.map((place) => place.id)))
  expect(named(old, 'Tỉnh Bình Dương')).toMatchObject({ id: '74', new_id: '84_79', region_type: 0 })
  expect(named(old, 'Tỉnh Thanh Hóa').region_type).toBe(1)
  expect(named(current, 'Tỉnh Ninh Bình').region_type).toBe(2)
})

test('the 3,321 new communes have whole codes and composed names', async () => {
  const provinces = await list('84', 'province', undefined, 'new')
  const communes = (await Promise.all(provinces.map(({ id }) => list('84', 'commune', id, 'new')))).flat()
  expect(new Set(communes.map(({ id }) => id)).size).toBe(3321)
  expect(communes.filter(({ id, name }) => !/^84_\d{5}$/.test(id) || name !== name.normalize('NFC'))).toEqual(
    [],
  )
})

test.each([
  ['Xã Thạnh Lộc, Châu Thành, Kiên Giang', 'Xã Thạnh Lộc, Tỉnh An Giang'],
  ['Xã Thạnh Lộc, Giồng Riềng, Kiên Giang', 'Xã Thạnh Hưng, Tỉnh An Giang'],
  ['Xã Diễn Hạnh, Diễn Châu, Nghệ An', 'Xã Minh Châu, Tỉnh Nghệ An'],
  ['Huyện Côn Đảo, Bà Rịa - Vũng Tàu', 'Đặc khu Côn Đảo, Thành phố Hồ Chí Minh'],
  ['5 Yên Phụ, Phúc Xá, Ba Đình, HN', '5 Yên Phụ, Phường Hồng Hà, Thành phố Hà Nội'],
])('suggests the new address of %s', async (line, expected) => {
  expect((await suggestionsFor(line)).map(({ full_address }) => full_address)).toEqual([expected])
})

test('a commune known to be split offers each successor and stores none', async () => {
  const line = 'Phường Ngã Tư Sở, Đống Đa, Hà Nội'
  expect(await suggestionsFor(line)).toHaveLength(2)
  expect(await splitAddress(line, '84')).not.toHaveProperty('new_commune_id')
})

test('another province clears the levels below, and a stray id is not printed', async () => {
  const address = {
    country_code: '84',
    render_type: 'old',
    street: '5 Yên Phụ',
    province_id: '01',
    district_id: '001',
    commune_id: '00001',
  }
  expect((await composeAddress(address)).full_address).toBe(
    '5 Yên Phụ, Phường Phúc Xá, Quận Ba Đình, Thành phố Hà Nội',
  )
  expect(withPlace(address, 'province', '79')).toEqual({
    country_code: '84',
    render_type: 'old',
    street: '5 Yên Phụ',
    province_id: '79',
  })
  expect((await composeAddress({ ...address, province_id: '79' })).full_address).toBe(
    '5 Yên Phụ, Thành phố Hồ Chí Minh',
  )
  expect(await list('84', 'district', 'nowhere')).toEqual([])
})

test('Philippine provinces carry their island group', async () => {
  const provinces = await list('63', 'province')
  const types = ['Metro Manila', 'Batangas', 'Cebu', 'City of Davao'].map(
    (name) => named(provinces, name).region_type,
  )
  expect(types).toEqual([6, 5, 4, 3])
  expect(named(await list('63', 'district', 'PH-NCR'), 'Binondo, Manila').postcode).toEqual(['1006'])
})

test.each([
  ['66', '9 ถนนริมหาด ต.กมลา อ.กะทู้ จ.ภูเก็ต', '9 ถนนริมหาด, กมลา, กะทู้, ภูเก็ต 83120'],
  ['63', '7 Rizal St, Brgy. Alulod, Indang, Cavite', '7 Rizal St, Alulod, Indang, Cavite 4122'],
  [
    '62',
    'Jl. Mawar 3, Keude Bakongan, Aceh Selatan, Aceh',
    'Jl. Mawar 3, Keude Bakongan, Bakongan, Kabupaten Aceh Selatan, Aceh 23773',
  ],
  ['60', '5 Jalan Mawar, Shah Alam, Selangor 40100', '5 Jalan Mawar, Shah Alam, Selangor 40100'],
  ['1', '1 Main St, Austin, Texas 78701', '1 Main St, Austin, Texas 78701'],
])('splits and writes an address in country %s', async (country, line, expected) => {
  expect((await composeAddress(await splitAddress(line, country))).full_address).toBe(expected)
})

test('other countries have regions only', async () => {
  expect(await list('66', 'province')).toHaveLength(77)
  expect(named(await list('1', 'province'), 'Ontario').id).toBe('CA-ON')
  expect(await list('1', 'district', 'CA-ON')).toEqual([])
  expect(await list('1000', 'province')).toEqual([])
})
