import { casso } from '@connectors/feeds/casso'
import { FirstAccount } from '@core/money/accounts'
import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../../support/shop'
import { openFrame } from '../kit'
import { MINUTE } from './desk'
import { cassoStandIn, sepayStandIn } from './feeds'

async function openFeed(feed, dialect = 'sqlite') {
  const shop = await openTestShop(dialect)
  const frame = await openFrame(shop, [feed])
  const id = await frame.connect(feed.service, { ...feed.fields, account_id: FirstAccount.bank })
  const shirt = await shop.product('AO', { stock: 100 })
  const lines = () => shop.db.selectFrom('bank_lines').selectAll().orderBy('sequence').execute()
  return {
    shop,
    frame,
    id,
    shirt,
    lines,
    order: (custom_id) => shop.order([[shirt, 3]], { custom_id }),
    cod: async (orderId) => (await shop.getOrder(orderId)).cod,
    amounts: async () => (await lines()).map(({ amount }) => amount).sort((a, b) => a - b),
    file: (rows) =>
      shop.call('bank.recordStatement', {
        name: 'thang-3.xlsx',
        lines: rows.map(([amount, memo, more]) => ({ day: '2026-03-01', amount, memo, ...more })),
      }),
  }
}

describe.each([
  ['sepay', sepayStandIn],
  ['casso', cassoStandIn],
])('%s', (service, open) => {
  test('transfers pay their orders once, through pages, faults and webhooks', async () => {
    const feed = await open()
    const { shop, frame, id, order, cod, amounts } = await openFeed(feed)
    await frame.ask('connections.test', { id })
    await frame.runDue()
    expect(await amounts()).toEqual([])

    const [first, second] = [await order('DH1001'), await order('DH1002')]
    feed.receive(9, 'before the connection', { day: '2026-02-28' })
    feed.receive(100_000, 'coc DH1001')
    feed.receive(8, 'DH1001 of another account', { account: '999999' })
    feed.receive(-11_000, 'phi SMS')
    for (const _ of [1, 2]) feed.receive(50_000, 'DH1001', { reference: '' })
    const faults = {
      wrongKey: 'wrongKey',
      throttled: 'throttled',
      slow: 'unknown',
      empty: 'malformed',
      malformed: 'malformed',
    }
    for (const [fault, problem] of Object.entries(faults)) {
      feed.fail(fault, { times: 99 })
      await frame.pass(61 * MINUTE)
      expect([(await frame.connection(id)).problem, await amounts()]).toEqual([problem, []])
      feed.mend()
    }
    await frame.syncNow(id)
    expect([await amounts(), await cod(first)]).toEqual([[-11_000, 50_000, 50_000, 100_000], 100_000])

    const told = feed.receive(300_000, 'Thanh toán DH1002')
    expect((await frame.hook(id, feed.notice(told, shop.now, 'another key'))).status).toBe(401)
    await frame.runDue()
    expect(await cod(second)).toBe(300_000)
    for (const _ of [1, 2])
      expect(await frame.hook(id, feed.notice(told, shop.now))).toEqual({
        status: 200,
        body: { success: true },
      })
    await frame.runDue()
    expect(await cod(second)).toBe(0)

    await shop.call('connections.remove', { id })
    await frame.connect(service, { ...feed.fields, account_id: FirstAccount.bank })
    await frame.pass(61 * MINUTE)
    expect(await amounts()).toHaveLength(5)
    expect(await frame.storedText()).not.toContain(feed.fields.api_key)
    expect(await shop.problems()).toEqual([])
  })
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a transfer that a file and a feed both bring counts once, whichever comes first', async () => {
    const feed = await sepayStandIn()
    const { shop, frame, order, cod, amounts, file } = await openFeed(feed, dialect)
    const id = await order('DH1001')
    const bankMemo = 'MBVCB.8812345678.coc DH1001.CT tu 0071000123456 TRAN A'

    await file([[40_000, bankMemo, { reference: '5213 - 1' }]])
    feed.receive(40_000, 'coc DH1001')
    await frame.pass(MINUTE)
    expect(await amounts()).toEqual([40_000])
    feed.receive(40_000, 'coc DH1001')
    feed.receive(70_000, 'DH1001 lan 3')
    feed.receive(5000, 'cam on', { balance: 155_000 })
    await frame.pass(MINUTE)
    expect([await amounts(), await cod(id)]).toEqual([[5000, 40_000, 40_000, 70_000], 150_000])

    const outcomes = await file([
      [40_000, bankMemo, { reference: '5213 - 1' }],
      [40_000, bankMemo, { reference: '5213 - 2' }],
      [5000, 'CHUYEN TIEN', { reference: '5213 - 3', balance: 155_000 }],
      // A Sunday's transfer, which the bank books on Monday.
      [70_000, 'DH1001 lan 3', { reference: '5213 - 4', day: '2026-03-02' }],
      [70_000, 'DH1001 lan 4', { reference: '5213 - 5', day: '2026-03-02' }],
    ])
    expect(outcomes.map(({ verdict }) => verdict)).toEqual([
      'unchanged',
      'unchanged',
      'unchanged',
      'unchanged',
      'created',
    ])
    expect(await cod(id)).toBe(80_000)
    expect(await shop.problems()).toEqual([])
  })

  test('the counter learns of a transfer before its sale exists, and the sale books it once', async () => {
    const feed = await sepayStandIn()
    const { shop, frame, shirt, lines } = await openFeed(feed, dialect)
    const sale_number = '10010000001'
    const { id: user_id } = await shop.call('staff.save', { name: 'Thu ngân', permissions: ['ql_donhang'] })
    const transferred = async () =>
      (await frame.ask('paymentLinks.transferred', { sale_number }, { user_id })).amount
    expect(await transferred()).toBe(0)
    feed.receive(100_000, `DH ${sale_number}`)
    feed.receive(200_000, `From account 9${sale_number}`)
    expect(await transferred()).toBe(100_000)

    const items = [{ variation_id: shirt, quantity: 1, price: 100_000 }]
    const sold = await shop.call('counter.sell', {
      id: v7(),
      items,
      tenders: [{ method: 'transfer_money', amount: 100_000 }],
    })
    expect(sold.display_id).toBe(sale_number)
    await frame.runDue()
    expect(await lines()).toMatchObject([{ way: 'link', order_id: sold.id }, { way: null }])
    const bank = shop.db.selectFrom('money_accounts').select('balance').where('id', '=', FirstAccount.bank)
    expect(await bank.executeTakeFirst()).toEqual({ balance: 100_000 })
    expect(await shop.problems()).toEqual([])
  })
})

test('Casso’s published signature matches', () => {
  const data = {
    id: 0,
    reference: 'MA_GIAO_DICH_THU_NGHIEM',
    description: 'giao dich thu nghiem',
    amount: 599_000,
    runningBalance: 25_000_000,
    transactionDateTime: '2024-10-03 15:06:37',
    accountNumber: '88888888',
    bankName: 'VPBank',
    bankAbbreviation: 'VPB',
    virtualAccountNumber: '',
    virtualAccountName: '',
    counterAccountName: 'NGUYEN VAN A',
    counterAccountNumber: '8888888888',
    counterAccountBankId: '970415',
    counterAccountBankName: 'VietinBank',
  }
  const link = { field: () => 'mgExMrjj4i7a1p8Cs6LmFbpCd8lbw4sSX4LZXPag7TKazeIogtR90tvWYTkwQbvs' }
  const headers = {
    'x-casso-signature':
      't=1727948258788,v1=ed0a4bd2e826d5cb69988cdb141e6c1a080e21f3b57eb72cd78192220042b9e7dde0868fc667faea8e224900fa7904e7c88dfa098032fb2d6b6996856e8b7ff3',
  }
  const verify = (sent) => () =>
    casso.verify(link, { headers, body: Buffer.from(JSON.stringify({ error: 0, data: sent })) })
  expect(verify(data)).not.toThrow()
  expect(verify({ ...data, amount: 599_001 })).toThrow('forged')
})
