import { InvoiceStatus } from '@shared/invoices'
import { Can } from '@shared/permissions'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../../support/shop'
import { openFrame } from '../kit'
import { misaStandIn } from './misa'
import { BARRED_TAX_CODE, TAX_CODE } from './register'
import { viettelStandIn } from './viettel'

const MINUTE = 60_000
const COMPANY = { buyer_company: 'Công ty Mẫu', buyer_tax_code: '0300000000-001', buyer_address: '1 Lê Duẩn' }

/** Shirts at 100,000 with 8% VAT in the price, and wine at 220,000 with its category's 10%. */
async function openOffice(dialect, start, { code = '1C26TAA', signature_type = 0, isConnected = true } = {}) {
  const shop = await openTestShop(dialect)
  const provider = await start()
  provider.register.now = () => shop.now
  const frame = await openFrame(shop, [provider])
  await shop.call('shop.updateSettings', { invoice_tax: 800, prices_include_tax: true })
  const shirt = await shop.product('AO', { name: 'Áo', stock: 90 })
  const { id: category_id } = await shop.call('catalog.saveCategory', { name: 'Rượu', tax_rate: 1000 })
  const variations = [{ retail_price: 220_000, opening_stock: [{ quantity: 9 }] }]
  const [wine] = (await shop.call('catalog.createProduct', { name: 'Vang', category_id, variations }))
    .variation_ids
  await shop.call('invoices.saveSettings', {
    seller: { name: 'Tiệm Mây', tax_code: TAX_CODE, address: '8 Nguyễn Huệ' },
    ...{
      start_on: '2026-03-01',
      due_at: 'delivery',
      series: [{ code, provider: provider.provider, signature_type }],
    },
  })
  const get = (id) => shop.call('invoices.get', { id })
  const office = {
    ...{ shop, frame, provider, register: provider.register, shirt, wine, get },
    connect: async (fields = {}, more = {}) => {
      office.id = await frame.connect(provider.service, { ...provider.fields, ...fields }, more)
    },
    async sell(lines = [[shirt, 1]], fields = {}) {
      const id = await shop.order(lines, { bill_full_name: 'Mai', ...fields })
      await shop.move(id, 2, 3)
      return id
    },
    draft: async (order) =>
      (await shop.call('invoices.create', { order_ids: [order ?? (await office.sell())] }))[0].invoice_id,
    async edit(id, changes) {
      const { revision, series, note, ...all } = await get(id)
      const buyer = Object.fromEntries(Object.entries(all).filter(([name]) => name.startsWith('buyer_')))
      await shop.call('invoices.edit', { id, revision, series, note, ...buyer, ...changes })
    },
    async approve(id) {
      await shop.call('invoices.approve', { ids: [id] })
      await frame.runDue()
      return id
    },
    state: async (id) => {
      const { status, number, sending } = await get(id)
      return [status, number, sending?.state]
    },
  }
  if (isConnected) await office.connect()
  return office
}

const PROVIDERS = [
  { name: 'Viettel', start: viettelStandIn, issues: 'createInvoice' },
  { name: 'MISA', start: misaStandIn, issues: /\/invoice$/ },
]

describe.each(PROVIDERS)('$name', ({ start, issues }) => {
  test.each(DIALECTS)(
    'issues, replaces and adjusts to the đồng, and gives the PDF, on %s',
    async (dialect) => {
      const office = await openOffice(dialect, start)
      const { shop, frame, register, shirt, wine, get } = office
      await frame.ask('connections.test', { id: office.id })
      const lines = [
        [shirt, 3],
        [wine, 1],
      ]
      const order = await office.sell(lines, { order_discount: 52_000, shipping_fee: 25_000 })
      const first = await office.approve(await office.draft(order))
      expect(await get(first)).toMatchObject({
        ...{ status: InvoiceStatus.Issued, number: 1, lookup_code: 'LOOKUP1', business_date: '2026-03-01' },
        sending: { state: 'issued', tax_office_code: 'M1-1' },
      })

      const amend = async (id, kind) =>
        (await shop.call('invoices.amend', { id, kind, reason: 'Sai người mua' })).id
      const second = await amend(first, 'replacement')
      await office.edit(second, COMPANY)
      await office.approve(second)
      const items = [{ item_id: (await shop.getOrder(order)).items[0].id, quantity: 1 }]
      await shop.call('returns.create', { order_id: order, items })
      await office.approve(await office.draft(order))
      await office.approve(await amend(second, 'adjustment'))

      // A tenth off each line leaves 270,000 ÷ 1.08 and 198,000 ÷ 1.1, and a shirt is a third of the first.
      const whole = { net: 455_000, vat: 38_000, rates: ['8%', '10%', 'KCT'] }
      expect(register.invoices).toMatchObject([
        { kind: 'original', series: 'C26TAA', buyer: 'Mai', ...whole },
        { kind: 'replacement', origin: 1, buyer: 'Công ty Mẫu', ...whole },
        { kind: 'adjustment', origin: 2, net: -83_333, vat: -6667, rates: ['8%'] },
        { kind: 'adjustment', origin: 2, net: 0, vat: 0, rates: [] },
      ])
      const { invoices } = await shop.call('invoices.ofOrder', { order_id: order })
      expect(invoices.map(({ number, status }) => [number, status])).toEqual([
        [1, InvoiceStatus.Replaced],
        [2, InvoiceStatus.Adjusted],
        [3, InvoiceStatus.Adjustment],
        [4, InvoiceStatus.Adjustment],
      ])

      register.lags = 1
      expect((await frame.refused('invoices.providerPdf', { id: second })).message_code).toBe(
        'einvoices.errors.pdfNotReady',
      )
      expect(atob((await frame.ask('invoices.providerPdf', { id: second })).base64)).toMatch(
        /^%PDF-.*Hoa don C26TAA 2/s,
      )
      const corrected = { business_date: '2026-03-01', issued: [{ id: second, number: 77 }] }
      expect((await shop.refused('invoices.record', corrected)).message_code).toBe(
        'einvoices.errors.fromProvider',
      )
      expect(await shop.problems()).toEqual([])
    },
  )

  test('never issues twice, whatever becomes of a request, and stores no secret', async () => {
    const office = await openOffice('sqlite', start)
    const { shop, frame, provider, register } = office
    for (const [count, kind] of ['throttled', 'down', 'malformed', 'empty', 'lostReply', 'slow'].entries()) {
      provider.fail(kind, { path: issues })
      const id = await office.approve(await office.draft())
      expect(await office.state(id), kind).toEqual([InvoiceStatus.Waiting, null, 'sending'])
      expect((await shop.refused('invoices.sendBack', { id, reason: 'x' })).message_code).toBe(
        'einvoices.errors.beingSent',
      )
      const byHand = { business_date: '2026-03-01', issued: [{ id, number: 99 }] }
      expect((await shop.refused('invoices.record', byHand)).message_code).toBe('einvoices.errors.beingSent')
      await shop.call('invoices.send', { ids: [id] })
      await frame.pass(2 * MINUTE)
      expect([await office.state(id), register.invoices.length], kind).toEqual([
        [InvoiceStatus.Issued, count + 1, 'issued'],
        count + 1,
      ])
    }

    register.lags = 2
    const slow = await office.approve(await office.draft())
    for (const _ of [1, 2]) await frame.pass(MINUTE)
    expect([await office.state(slow), register.invoices.length]).toEqual([
      [InvoiceStatus.Issued, 7, 'issued'],
      7,
    ])

    const barred = await office.draft()
    await office.edit(barred, { ...COMPANY, buyer_tax_code: BARRED_TAX_CODE })
    await office.approve(barred)
    const { status, sending, history } = await office.get(barred)
    expect([status, sending.state]).toEqual([InvoiceStatus.NotIssued, 'refused'])
    expect(history.at(-1).note).toContain('Mã số thuế không hợp lệ')

    await office.edit(barred, COMPANY)
    await office.connect({ password: 'a-wrong-password' }, { id: office.id })
    expect((await frame.refused('connections.test', { id: office.id })).message_code).toBe(
      'connections.faults.wrongKey',
    )
    await office.approve(barred)
    await frame.pass(30 * MINUTE)
    expect(await office.state(barred)).toEqual([InvoiceStatus.Waiting, null, 'sending'])
    await office.connect({}, { id: office.id })
    await frame.runDue()
    expect([await office.state(barred), register.invoices.length]).toEqual([
      [InvoiceStatus.Issued, 8, 'issued'],
      8,
    ])

    expect(await frame.storedText()).not.toMatch(new RegExp(`${provider.fields.password}|access-token`))
  })

  test('finds an invoice that a restored shop has forgotten, and numbers a batch in order', async () => {
    const office = await openOffice('sqlite', start)
    const { shop, frame, register } = office
    const ids = []
    for (let count = 0; count < 6; count++) ids.push(await office.draft())
    register.issue({ id: ids[0], series: 'C26TAA' })
    await shop.call('invoices.approve', { ids })
    await frame.runDue()
    expect(register.invoices.map(({ id }) => id)).toEqual(ids)
    expect(await Promise.all(ids.map(async (id) => (await office.get(id)).number))).toEqual([
      1, 2, 3, 4, 5, 6,
    ])
  })
})

test('Viettel is left in peace for two minutes after an answer is lost, since it may still be at work', async () => {
  const office = await openOffice('sqlite', viettelStandIn)
  office.provider.fail('down', { path: 'createInvoice' })
  await office.approve(await office.draft())
  const asked = office.provider.requests.length
  await office.frame.pass(MINUTE)
  expect(office.provider.requests.length).toBe(asked)
})

test('an invoice for a USB token waits as Viettel’s draft until it is signed, and is not sent to MISA', async () => {
  const office = await openOffice('sqlite', viettelStandIn, { signature_type: 1 })
  const id = await office.approve(await office.draft())
  await office.frame.pass(5 * MINUTE)
  expect([await office.state(id), office.register.invoices]).toEqual([
    [InvoiceStatus.Waiting, null, 'signing'],
    [],
  ])
  office.register.signDrafts()
  await office.frame.pass(5 * MINUTE)
  expect(await office.state(id)).toEqual([InvoiceStatus.Issued, 1, 'issued'])

  const misa = await openOffice('sqlite', misaStandIn, { signature_type: 1 })
  const waiting = await misa.approve(await misa.draft())
  expect([(await misa.get(waiting)).unsendable, misa.provider.requests]).toEqual(['usbToken', []])
})

test('what waited before the connection is sent only by one who may approve, and only for the seller', async () => {
  const office = await openOffice('sqlite', viettelStandIn, { isConnected: false })
  const { shop, frame, register } = office
  const id = await office.approve(await office.draft())
  const send = async () => (await shop.call('invoices.send', { ids: [id] }))[0].refusal?.message_code
  expect(await send()).toBe('einvoices.unsendable.notConnected')
  await office.connect({ tax_code: '0399999999' })
  expect(await send()).toBe('einvoices.unsendable.otherTaxCode')
  await office.connect({ untaxed: 'KKKNT' }, { id: office.id })
  await frame.pass(30 * MINUTE)
  expect(register.invoices).toEqual([])

  const clerk = await shop.call('staff.save', { name: 'Lan', permissions: [Can.CreateInvoices] })
  expect((await shop.refused('invoices.send', { ids: [id] }, { user_id: clerk.id })).permission).toBe(
    'duyet_hoadon',
  )
  await send()
  await shop.call('invoices.sendBack', { id, reason: 'Chưa gửi đi' })
  await frame.runDue()
  expect(register.invoices).toEqual([])
  await office.approve(await office.draft(await office.sell(undefined, { shipping_fee: 20_000 })))
  expect(register.invoices[0].rates).toEqual(['8%', 'KKKNT'])
})

test('a number that the books already have is shown, and is recorded once that is put right', async () => {
  const office = await openOffice('sqlite', viettelStandIn, { isConnected: false })
  const { shop, frame, register } = office
  const mistyped = await office.approve(await office.draft())
  const record = (number) =>
    shop.call('invoices.record', { business_date: '2026-03-01', issued: [{ id: mistyped, number }] })
  await record(1)
  await office.connect()
  const id = await office.approve(await office.draft())
  expect((await office.get(id)).sending).toMatchObject({
    state: 'unsure',
    problem: { params: { number: 1 } },
  })
  await record(50)
  await shop.call('invoices.send', { ids: [id] })
  await frame.runDue()
  expect([await office.state(id), register.invoices.length]).toEqual([[InvoiceStatus.Issued, 1, 'issued'], 1])
})

test('last year’s series is refused before anything is issued, and MISA’s passing error is tried again', async () => {
  const stale = await openOffice('sqlite', misaStandIn, { code: '1C25TAA' })
  const refused = await stale.get(await stale.approve(await stale.draft()))
  expect([refused.status, refused.sending.problem.message_code]).toEqual([0, 'einvoices.problems.otherYear'])
  expect(stale.register.invoices).toEqual([])

  const office = await openOffice('sqlite', misaStandIn)
  office.register.errors = ['InvoiceNumberNotCotinuous']
  const id = await office.approve(await office.draft())
  await office.frame.pass(MINUTE)
  expect(await office.state(id)).toEqual([InvoiceStatus.Issued, 1, 'issued'])
})

test.each(PROVIDERS)('$name takes a marketplace’s voucher to the đồng', async ({ start }) => {
  const office = await openOffice('sqlite', start)
  const order = await office.sell([[office.shirt, 7]], {
    source: -3,
    order_discount: 33_333,
    marketplace_voucher: 10_000,
  })
  const { revenue, vat, status } = await office.get(await office.approve(await office.draft(order)))
  expect([status, revenue + vat]).toEqual([InvoiceStatus.Issued, 676_667])
  expect(office.register.invoices).toMatchObject([{ net: revenue, vat }])
})
