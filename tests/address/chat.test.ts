import { parseChat } from '@main/geo/chat/parse-chat'
import { expect, test } from 'vitest'

const SAIGON = '12 Lê Lợi, P. Bến Nghé, Q1, HCM'
const PHONE = '0912345678'

test.each([
  [`Tên: Nguyễn Thị Lan\nSĐT: 0912 345 678\nĐịa chỉ: ${SAIGON}`, 'Nguyễn Thị Lan', SAIGON],
  [`Nguyễn Thị Lan\n0912.345.678\n${SAIGON}`, 'Nguyễn Thị Lan', SAIGON],
  [`Lan 0912345678 ${SAIGON}`, 'Lan', SAIGON],
  [`0912 345 678 ${SAIGON} - Hoàng Anh`, 'Hoàng Anh', SAIGON],
  [`Trần Văn Nam, ${SAIGON}, +84 912 345 678`, 'Trần Văn Nam', SAIGON],
  [`Trần Văn Nam ${SAIGON} sdt o912345678`, 'Trần Văn Nam', SAIGON],
  [
    `Shop ơi cho mình 2 áo size M màu đen nhé. Gửi về ${SAIGON} nha shop. Mình tên Hà, sđt 0912-345-678`,
    'Hà',
    SAIGON,
  ],
  [`lấy 2 cái 350k\nMai Phương\n${SAIGON}\n0912345678\ngiao giờ hành chính giúp mình`, 'Mai Phương', SAIGON],
  [`chốt 1 váy size 38, ${SAIGON}, 0912345678, chị Thu`, 'chị Thu', SAIGON],
  [`Người nhận: Lê Hoà - ĐT: (+84) 912345678 - Đ/c: ${SAIGON} - Ghi chú: gọi trước`, 'Lê Hoà', SAIGON],
  [`👤 Bùi Yến 📞 0912345678 / 0987654321 🏠 ${SAIGON} (gần chợ)`, 'Bùi Yến', `${SAIGON} (gần chợ)`],
  [
    'Phạm Hải\n0912345678\nThôn Đông\nXã Minh Đạo\nHuyện Tiên Du\nBắc Ninh\nCảm ơn shop',
    'Phạm Hải',
    'Thôn Đông, Xã Minh Đạo, Huyện Tiên Du, Bắc Ninh',
  ],
  [
    'ten nguyen van binh sdt 0912345678 dc 45/2 le van sy p5 q3 tphcm',
    'nguyen van binh',
    '45/2 le van sy p5 q3 tphcm',
  ],
  [
    'Hòa Bình\n0912345678\nsố 5 ngõ 20 Trần Thái Tông, Cầu Giấy, Hà Nội',
    'Hòa Bình',
    'số 5 ngõ 20 Trần Thái Tông, Cầu Giấy, Hà Nội',
  ],
  [
    'Địa chỉ:\nToà nhà Sông Xanh\n1 Lê Lợi, Phường Sài Gòn, TP.HCM\nTên:\nVy\n0912345678',
    'Vy',
    'Toà nhà Sông Xanh, 1 Lê Lợi, Phường Sài Gòn, TP.HCM',
  ],
  ['em ở ấp 3 xã Tân Kiên Bình Chánh ạ 0912345678', '', 'ấp 3 xã Tân Kiên Bình Chánh'],
  ['Tên: Tú\nĐC: cổng sau nhà máy đường\n0912345678', 'Tú', 'cổng sau nhà máy đường'],
  ['cod 1.250.000 nhé shop, 0912345678', '', ''],
])('finds the buyer in %j', async (message, name, full_address) => {
  expect(await parseChat(message, ['84'])).toMatchObject({ name, phone: PHONE, full_address })
})

test('keeps the lines that say anything else', async () => {
  const remarks = 'sđt phụ 0987654321\ngiao giờ hành chính\nck 200k rồi'
  const message = `Tên: Lan\nSĐT: ${PHONE}\nĐịa chỉ: ${SAIGON}\n${remarks}\nCảm ơn shop`
  expect(await parseChat(message, ['84'])).toMatchObject({ name: 'Lan', phone: PHONE, remarks })
})

test('gives the address its parts', async () => {
  const { shipping_address } = await parseChat(`Lan ${PHONE} ${SAIGON}`, ['84'])
  expect(shipping_address).toMatchObject({ street: '12 Lê Lợi', province_id: '79', commune_id: '26740' })
})

test.each(['', 'shop ơi áo này còn size L không ạ', 'giá 350.000 hả shop'])(
  'finds nobody in %j',
  async (message) => {
    expect(await parseChat(message, ['84'])).toMatchObject({
      name: '',
      phone: '',
      full_address: '',
      shipping_address: null,
    })
  },
)

test("reads a message in the shop's own country", async () => {
  const message = 'Name: Siti Aminah\n012-345 6789\n5 Jalan Mawar, 40000 Shah Alam, Selangor'
  expect(await parseChat(message, ['60'])).toMatchObject({
    name: 'Siti Aminah',
    phone: '0123456789',
    shipping_address: { commune_id: 'MY-selangor-shahalam', postcode: '40000', street: '5 Jalan Mawar' },
  })
})
