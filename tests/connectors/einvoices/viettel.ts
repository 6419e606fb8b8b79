import assert from 'node:assert/strict'
import { z } from 'zod'
import { answer } from '../stand-in'
import { BARRED_TAX_CODE, invoicePdf, providerStandIn, TAX_CODE } from './register'

const fields = {
  tax_code: TAX_CODE,
  username: TAX_CODE,
  password: 'sinvoice-pass-58',
  template_code: '1/001',
  untaxed: 'KCT',
}

const size = z.int().min(0)
const Invoice = z.object({
  generalInvoiceInfo: z.looseObject({
    transactionUuid: z.string().min(10).max(36),
    invoiceType: z.literal('1'),
    templateCode: z.literal(fields.template_code),
    invoiceSeries: z.string().regex(/^[CK]\d\d[A-Z]{3}$/),
    currencyCode: z.literal('VND'),
    adjustmentType: z.enum(['1', '3', '5']),
    paymentStatus: z.boolean(),
  }),
  buyerInfo: z.looseObject({ buyerName: z.string() }),
  payments: z.array(z.object({ paymentMethodName: z.string() })).min(1),
  itemInfo: z
    .array(
      z.looseObject({
        selection: z.literal([1, 2, 3]),
        itemName: z.string().min(1).max(500),
        quantity: z.number().positive().optional(),
        itemTotalAmountWithoutTax: size.default(0),
        taxPercentage: z.literal([-2, -1, 0, 5, 8, 10]).optional(),
        taxAmount: size.default(0),
      }),
    )
    .min(1),
  taxBreakdowns: z.array(z.looseObject({ taxableAmount: size, taxAmount: size })),
  summarizeInfo: z.looseObject({
    totalAmountWithoutTax: size,
    totalTaxAmount: size,
    totalAmountWithTax: size,
  }),
})

const signed = (amount, isPositive) => (isPositive === false ? -amount : amount) + 0
const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0)
const invoiceNo = ({ series, number }) => `${series}${number}`

function read(json, register) {
  const {
    generalInvoiceInfo: general,
    itemInfo,
    taxBreakdowns,
    summarizeInfo: sums,
    buyerInfo,
  } = Invoice.parse(json)
  for (const item of itemInfo) {
    if (item.quantity)
      assert.ok(Math.abs(item.quantity * item.unitPrice - item.itemTotalAmountWithoutTax) <= 5)
    if (item.selection === 3) assert.equal(item.isIncreaseItem, false)
  }
  const net = total(itemInfo, (item) => signed(item.itemTotalAmountWithoutTax, item.isIncreaseItem))
  const vat = total(itemInfo, (item) => signed(item.taxAmount, item.isIncreaseItem))
  assert.equal(
    total(taxBreakdowns, (rate) => signed(rate.taxableAmount, rate.taxableAmountPos)),
    net,
  )
  assert.equal(
    total(taxBreakdowns, (rate) => signed(rate.taxAmount, rate.taxAmountPos)),
    vat,
  )
  assert.equal(signed(sums.totalAmountWithTax, sums.isTotalAmountPos), net + vat)
  const kind = { 1: 'original', 3: 'replacement', 5: 'adjustment' }[general.adjustmentType]
  const origin = register.invoices.find((one) => invoiceNo(one) === general.originalInvoiceId)
  if (kind !== 'original') {
    assert.equal(general.originalInvoiceIssueDate, origin.at)
    assert.ok(general.additionalReferenceDesc && general.additionalReferenceDate)
  }
  if (kind === 'adjustment')
    assert.equal(general.adjustmentInvoiceType, itemInfo[0].selection === 2 ? '2' : '1')
  const rates = taxBreakdowns.map(
    (rate) => ({ '-2': 'KCT', '-1': 'KKKNT' })[rate.taxPercentage] ?? `${rate.taxPercentage}%`,
  )
  const facts = {
    kind,
    origin: origin?.number,
    net,
    vat,
    rates,
    buyer: buyerInfo.buyerLegalName || buyerInfo.buyerName,
  }
  return { id: general.transactionUuid, series: general.invoiceSeries, ...facts, sent: json }
}

function resultOf(invoice, register) {
  if (register.isLagging()) return { invoiceNo: '' }
  return {
    invoiceNo: invoiceNo(invoice),
    reservationCode: invoice.lookup,
    issueDate: invoice.at,
    codeOfTax: `M1-${invoice.number}`,
  }
}

function play({ method, host, path, headers, json, form }, register) {
  assert.deepEqual([method, host], ['POST', 'api-vinvoice.viettel.vn'])
  if (path === '/auth/login') {
    const isKnown = json.username === fields.username && json.password === fields.password
    return isKnown ? { access_token: 'sinvoice-access-token', expires_in: 300 } : answer(401, { code: 401 })
  }
  if (headers.cookie !== 'access_token=sinvoice-access-token') return answer(401, { code: 401 })
  const ok = (more) => ({ errorCode: null, description: null, ...more })
  const notFound = answer(400, { code: 400, message: 'NOT_FOUND_DATA', data: 'Không tìm thấy bản ghi' })
  const route = path.replace('/services/einvoiceapplication/api/InvoiceAPI/', '')
  if (route === `InvoiceWS/createInvoice/${TAX_CODE}`) {
    if (json.buyerInfo.buyerTaxCode === BARRED_TAX_CODE)
      return answer(400, { code: 400, message: 'BUYER_TAX_CODE_INVALID', data: 'Mã số thuế không hợp lệ' })
    // It remembers an id for three days only, so here a repeat is a second invoice.
    return ok({ result: resultOf(register.issue(read(json, register)), register) })
  }
  if (route === `InvoiceWS/createOrUpdateInvoiceDraft/${TAX_CODE}`) {
    const draft = read(json, register)
    register.drafts = [...register.drafts.filter(({ id }) => id !== draft.id), draft]
    return ok({ result: {} })
  }
  if (route === 'InvoiceWS/searchInvoiceByTransactionUuid') {
    assert.equal(form.supplierTaxCode, TAX_CODE)
    const invoice = register.byId(form.transactionUuid)
    return invoice ? ok({ result: [resultOf(invoice, register)] }) : notFound
  }
  if (route === 'InvoiceUtilsWS/getInvoiceRepresentationFile') {
    assert.deepEqual(
      [json.supplierTaxCode, json.templateCode, json.fileType],
      [TAX_CODE, fields.template_code, 'PDF'],
    )
    const invoice = register.invoices.find((one) => invoiceNo(one) === json.invoiceNo)
    return invoice ? ok({ fileToBytes: register.isLagging() ? '' : invoicePdf(invoice) }) : notFound
  }
}

/** The seller's tax code must be `fields.tax_code`, and the series one of this year, such as 1C26TAA. */
export function viettelStandIn() {
  return providerStandIn({ service: 'viettel_sinvoice', provider: 'viettel', fields, play })
}
