import { defaultMoneyFormat } from '@shared/money'
import { promptPayPayload, vietQrPayload } from '@shared/payments/payloads'
import { quickCash } from '@shared/payments/tenders'
import { transferNote } from '@shared/payments/transfer-note'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

test('VietQR payloads are those of NAPAS’s examples', () => {
  const account = { bankBin: '970403', number: '0011012345678' }
  const card = { bankBin: '970403', number: '9704031101234567', isCard: true }
  const bill = { amount: 180_000, billNumber: 'NPS6869', note: 'thanh toan don hang' }
  expect([card, { ...account, ...bill }, { ...card, ...bill }].map(vietQrPayload)).toEqual([
    '00020101021138600010A00000072701300006970403011697040311012345670208QRIBFTTC53037045802VN63044F52',
    '00020101021238570010A00000072701270006970403011300110123456780208QRIBFTTA530370454061800005802VN62340107NPS68690819thanh toan don hang63042E2E',
    '00020101021238600010A00000072701300006970403011697040311012345670208QRIBFTTC530370454061800005802VN62340107NPS68690819thanh toan don hang6304A203',
  ])
  // NAPAS's first example, with its account's length put right.
  expect(vietQrPayload(account)).toMatch(/63049E6F$/)
})

test('PromptPay payloads are the known ones', () => {
  expect([
    promptPayPayload('0801234567'),
    promptPayPayload('1111111111111'),
    promptPayPayload('0000000000', 4.22),
  ]).toEqual([
    '00020101021129370016A000000677010111011300668012345675802TH530376463046197',
    '00020101021129370016A000000677010111021311111111111115802TH530376463047B5A',
    '00020101021229370016A000000677010111011300660000000005802TH530376454044.226304E469',
  ])
})

const SHOP_ID = '01900000-0000-7000-8000-000000abc123'
const ORDER = { display_id: '10010000042', bill_full_name: 'Đỗ Thị Ánh', bill_phone_number: '+66801234567' }

test.each([
  ['DISPLAY_ID BILL_PHONE_NUMBER', '10010000042 66801234567'],
  ['BILL_FULL_NAME DISPLAY_ID', 'DO THI ANH 10010000042'],
  ['FULL_ORDER_ID', 'ABC12310010000042'],
  ['sh SHOP_ID 🙂 a+b', 'SH ABC123 AB'],
  ['DISPLAY_ID thanh toán đơn hàng', '10010000042 THANH TOAN DO'],
  ['thanh toán đơn hàng DISPLAY_ID BILL_FULL_NAME', 'THANH TOAN DO 10010000042'],
  ['BILL_FULL_NAME FULL_ORDER_ID', 'DO THI ABC12310010000042'],
])('the note of “%s” is “%s”', (template, note) => {
  expect(transferNote(template, SHOP_ID, ORDER)).toBe(note)
})

test('a masked phone is left out of the note', () => {
  const order = { ...ORDER, bill_phone_number: '090****567' }
  expect(transferNote('DISPLAY_ID BILL_PHONE_NUMBER', SHOP_ID, order)).toBe('10010000042')
})

test('whatever the buyer’s name, a note is short plain text that holds the order’s number', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (bill_full_name) => {
    const note = transferNote('BILL_FULL_NAME DISPLAY_ID BILL_PHONE_NUMBER', SHOP_ID, {
      ...ORDER,
      bill_full_name,
    })
    expect(note).toMatch(/^[ -~]{11,25}$/)
    expect(note).toContain(ORDER.display_id)
  })
  fc.assert(property, { seed: 1 })
})

test('quick cash amounts follow the currency’s notes', () => {
  expect(quickCash(185_000, defaultMoneyFormat('VND'))).toEqual([190_000, 200_000, 500_000])
  expect(quickCash(12_550, defaultMoneyFormat('THB'))).toEqual([14_000, 15_000, 20_000, 100_000])
  expect(quickCash(1234, defaultMoneyFormat('USD'))).toEqual([1300, 1500, 2000, 10_000])
  expect(quickCash(0, defaultMoneyFormat('VND'))).toEqual([])
})

describe.each(DIALECTS)('payment accounts on %s', (dialect) => {
  const codeOf = async (shop, id) =>
    (await shop.call('templates.printout', { template: 'receipt', order_ids: [id] })).contents[0].order
      .payment_code

  test('an order pays what it owes into its source’s account, or else the default', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 5 })
    const plain = await shop.order([[shirt, 1]], { payments: [{ method: 'cash', amount: 30_000 }] })
    const fromZalo = await shop.order([[shirt, 1]], { source: -8 })
    expect(await codeOf(shop, plain)).toBeNull()

    const account = { bank_bin: '970436', holder: 'TIEM THU' }
    const first = await shop.call('payments.saveAccount', { ...account, number: '0011 0012 3' })
    await shop.call('payments.saveAccount', { ...account, number: '22222', sources: [-8] })
    expect(await codeOf(shop, plain)).toMatchObject({
      provider: 'Vietcombank',
      number: '001100123',
      amount: 70_000,
      note: '10010000001',
    })
    expect(await codeOf(shop, fromZalo)).toMatchObject({ number: '22222', amount: 100_000 })

    expect(await codeOf(shop, await shop.order([[shirt, 1]], { source: -3 }))).toBeNull()

    await shop.call('payments.removeAccount', { id: first.id })
    expect((await codeOf(shop, plain)).number).toBe('22222')
    await shop.move(plain, 6)
    await shop.move(fromZalo, 2, 3)
    expect([await codeOf(shop, plain), await codeOf(shop, fromZalo)]).toEqual([null, null])

    for (const [wrong, field] of [
      [{ number: '22222' }, 'number'],
      [{ number: '12/34' }, 'number'],
      [{ number: '1234', bank_bin: '1' }, 'bank_bin'],
    ]) {
      expect(
        Object.keys((await shop.refused('payments.saveAccount', { ...account, ...wrong })).errors),
      ).toEqual([field])
    }
  })

  test('a Thai shop asks for baht by PromptPay', async () => {
    const shop = await openTestShop(dialect, { settings: { country: '66', currency: 'THB' } })
    await shop.call('payments.saveAccount', { number: '+66 00-000-0000', holder: 'ร้าน' })
    const order = await shop.order([[await shop.product('A', { price: 422, stock: 1 }), 1]])
    expect((await codeOf(shop, order)).payload).toMatch(/54044\.226304E469$/)
  })
})
