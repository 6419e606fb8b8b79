import assert from 'node:assert/strict'
import { z } from 'zod'
import { BARRED_TAX_CODE, invoicePdf, providerStandIn, TAX_CODE } from './register'

const fields = {
  tax_code: TAX_CODE,
  app_id: 'misa-app-id-19f4',
  username: 'ketoan@tiem.example',
  password: 'misa-pass-73',
  untaxed: 'KCT',
}

const Invoice = z.looseObject({
  RefID: z.uuid(),
  InvSeries: z.string().regex(/^1[CK]\d\d[A-Z]{3}$/),
  InvDate: z.iso.date(),
  CurrencyCode: z.literal('VND'),
  PaymentMethodName: z.string().min(1),
  TotalAmountInWords: z.string().min(1),
  OriginalInvoiceDetail: z
    .array(
      z.object({
        ItemType: z.literal([1, 3, 4]),
        LineNumber: z.int().min(1),
        ItemName: z.string().min(1),
        AmountWithoutVATOC: z.int().default(0),
        VATAmountOC: z.int().default(0),
      }),
    )
    .min(1),
  TaxRateInfo: z.array(z.looseObject({ VATRateName: z.enum(['KCT', 'KKKNT', '0%', '5%', '8%', '10%']) })),
})

const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0)
const dayOf = (at) => new Date(at + 7 * 3_600_000).toISOString().slice(0, 10)
const numberOf = ({ number }) => String(number).padStart(8, '0')

function read(given, register) {
  const data = Invoice.parse(given)
  assert.equal(data.InvDate, dayOf(register.now()))
  if (data.BuyerTaxCode) assert.ok(data.BuyerLegalName && data.BuyerAddress)
  const sumOf = (field) =>
    total(data.OriginalInvoiceDetail, (item) => (item.ItemType === 3 ? -1 : 1) * item[field])
  const [net, vat] = [sumOf('AmountWithoutVATOC'), sumOf('VATAmountOC')]
  assert.deepEqual(
    [data.TotalAmountWithoutVATOC, data.TotalVATAmountOC, data.TotalAmountOC],
    [net, vat, net + vat],
  )
  assert.equal(
    total(data.TaxRateInfo, (rate) => rate.AmountWithoutVATOC + rate.VATAmountOC),
    data.TotalAmount,
  )
  const kind = ['original', 'replacement', 'adjustment'][data.ReferenceType ?? 0]
  const origin = register.invoices.find(
    (one) => one.series === data.OrgInvSeries && numberOf(one) === data.OrgInvNo,
  )
  if (kind !== 'original') assert.deepEqual([data.OrgInvTemplateNo, data.OrgInvDate], ['1', dayOf(origin.at)])
  const rates = data.TaxRateInfo.map((rate) => rate.VATRateName)
  const facts = {
    kind,
    origin: origin?.number,
    net,
    vat,
    rates,
    buyer: data.BuyerLegalName || data.BuyerFullName,
  }
  return { id: data.RefID, series: data.InvSeries.slice(1), ...facts, sent: given }
}

function rowOf(invoice, register) {
  if (register.isLagging()) return { RefID: invoice.id, InvNo: null, ErrorCode: '' }
  const codes = { TransactionID: invoice.lookup, InvCode: `M1-${invoice.number}` }
  return {
    RefID: invoice.id,
    InvNo: numberOf(invoice),
    InvDate: `${dayOf(invoice.at)}T00:00:00+07:00`,
    ...codes,
    ErrorCode: '',
  }
}

function publish({ SignType, InvoiceData: [data] }, register) {
  assert.equal(SignType, 2)
  if (data.BuyerTaxCode === BARRED_TAX_CODE)
    return { ErrorCode: 'InvalidTaxCode', DescriptionErrorCode: 'Mã số thuế không hợp lệ' }
  if (register.byId(data.RefID)) return { ErrorCode: 'InvoiceDuplicated' }
  return register.errors?.length
    ? { ErrorCode: register.errors.shift() }
    : rowOf(register.issue(read(data, register)), register)
}

// Its keys differ in case from call to call, and its lists come as text.
function play({ method, host, path, query, headers, json }, register) {
  assert.deepEqual([method, host], ['POST', 'api.meinvoice.vn'])
  const route = path.replace('/api/integration/', '')
  if (route === 'auth/token') {
    const { app_id: appid, tax_code: taxcode, username, password } = fields
    const isKnown = JSON.stringify(json) === JSON.stringify({ appid, taxcode, username, password })
    return isKnown
      ? { Success: true, Data: 'misa-access-token' }
      : { Success: false, ErrorCode: 'UnAuthorize' }
  }
  if (headers.authorization !== 'Bearer misa-access-token')
    return { success: false, errorCode: 'TokenExpiredCode' }
  if (route === 'invoice')
    return { success: true, publishInvoiceResult: JSON.stringify([publish(json, register)]) }
  assert.deepEqual([query.invoiceWithCode, query.invoiceCalcu], ['true', 'false'])
  if (route === 'invoice/status') {
    assert.equal(query.inputType, '2')
    const found = json.flatMap((id) => register.byId(id) ?? [])
    return {
      success: true,
      errorCode: null,
      data: JSON.stringify(found.map((invoice) => rowOf(invoice, register))),
    }
  }
  if (route === 'invoice/download' && query.downloadDataType === 'pdf') {
    const invoice = register.invoices.find(({ lookup }) => lookup === json[0])
    if (!invoice || register.isLagging()) return { success: false, errorCode: 'InvoiceNotExist' }
    return { success: true, data: [{ TransactionID: invoice.lookup, Data: invoicePdf(invoice) }] }
  }
}

export function misaStandIn() {
  return providerStandIn({ service: 'misa_meinvoice', provider: 'misa', fields, play })
}
