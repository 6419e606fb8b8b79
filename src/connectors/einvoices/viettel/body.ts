import { clip } from '../../vietnamese-replies'
import {
  type EInvoice,
  type Line,
  NAMELESS_BUYER,
  type Numbered,
  PAYMENT_METHOD,
  type VatRate,
} from '../provider'

const ADJUSTMENT_TYPES = { original: '1', replacement: '3', adjustment: '5' }
const Selection = { Goods: 1, Note: 2, Discount: 3 } as const
const SPECIAL_RATES = { KCT: -2, KKKNT: -1 }
/** Has it keep our figures, which are the books', and not work them out again. */
const AS_GIVEN = 0

export function invoiceNo({ reference, series, number }: Numbered): string {
  return reference || `${series.symbol}${number}`
}

function percentOf(rate: VatRate): number {
  return typeof rate === 'number' ? rate : SPECIAL_RATES[rate]
}

/** A line has one sign for both its amounts. Rounding can leave a return with a đồng more of one and less of the other. */
function oneSigned(line: Line): Line[] {
  if (line.net * line.vat >= 0) return [line]
  return [
    { ...line, vat: 0 },
    { ...line, quantity: null, price: null, net: 0 },
  ]
}

/** No amount may be below zero: a flag says that a line takes off. */
function itemOf(invoice: EInvoice, line: Line): object {
  const isAdjustment = invoice.kind === 'adjustment'
  const takesOff = line.net < 0 || line.vat < 0 || (line.quantity ?? 0) < 0
  const [net, vat] = [Math.abs(line.net), Math.abs(line.vat)]
  return {
    selection: takesOff && !isAdjustment ? Selection.Discount : Selection.Goods,
    itemCode: clip(line.code, 50),
    itemName: clip(line.name, 500),
    unitName: line.unit,
    ...(line.quantity !== null && { quantity: Math.abs(line.quantity), unitPrice: line.price }),
    itemTotalAmountWithoutTax: net,
    itemTotalAmountAfterDiscount: net,
    itemTotalAmountWithTax: net + vat,
    ...(invoice.series.form === '1' && { taxPercentage: percentOf(line.rate), taxAmount: vat }),
    ...((isAdjustment || takesOff) && { isIncreaseItem: !takesOff }),
  }
}

function originFields({ kind, origin, lines }: EInvoice, now: number): object {
  if (!origin) return {}
  return {
    ...(kind === 'adjustment' && { adjustmentInvoiceType: lines.length > 0 ? '1' : '2' }),
    adjustedNote: clip(origin.reason, 255),
    originalInvoiceId: invoiceNo(origin),
    originalInvoiceIssueDate: origin.issued_at,
    additionalReferenceDesc: clip(origin.reason, 225),
    additionalReferenceDate: now,
  }
}

export function invoiceBody(invoice: EInvoice, templateCode: string, now: number): object {
  const { buyer, origin, net, vat } = invoice
  const items = invoice.lines.flatMap(oneSigned).map((line) => itemOf(invoice, line))
  const wordsOnly = { selection: Selection.Note, itemName: clip(origin?.reason ?? '', 500) }
  const isNamed = Boolean(buyer.buyer_name || buyer.buyer_company)
  return {
    generalInvoiceInfo: {
      transactionUuid: invoice.id,
      invoiceType: invoice.series.form,
      templateCode,
      invoiceSeries: invoice.series.symbol,
      currencyCode: 'VND',
      exchangeRate: 1,
      adjustmentType: ADJUSTMENT_TYPES[invoice.kind],
      ...originFields(invoice, now),
      invoiceNote: clip([origin?.sentence, invoice.note].filter(Boolean).join('. '), 500),
      paymentStatus: true,
      cusGetInvoiceRight: true,
      validation: AS_GIVEN,
    },
    buyerInfo: {
      buyerName: isNamed ? buyer.buyer_name : NAMELESS_BUYER,
      buyerLegalName: buyer.buyer_company || (buyer.buyer_tax_code && buyer.buyer_name),
      buyerTaxCode: buyer.buyer_tax_code,
      buyerAddressLine: buyer.buyer_address,
      buyerEmail: buyer.buyer_email,
      buyerNotGetInvoice: Number(!isNamed || !buyer.buyer_address),
    },
    payments: [{ paymentMethodName: PAYMENT_METHOD }],
    itemInfo: (items.length > 0 ? items : [wordsOnly]).map((item, index) => ({
      lineNumber: index + 1,
      ...item,
    })),
    taxBreakdowns: (invoice.series.form === '1' ? invoice.rates : []).map((rate) => ({
      taxPercentage: percentOf(rate.rate),
      taxableAmount: Math.abs(rate.net),
      taxAmount: Math.abs(rate.vat),
      taxableAmountPos: rate.net >= 0,
      taxAmountPos: rate.vat >= 0,
    })),
    summarizeInfo: {
      totalAmountWithoutTax: Math.abs(net),
      totalAmountAfterDiscount: Math.abs(net),
      totalTaxAmount: Math.abs(vat),
      totalAmountWithTax: Math.abs(net + vat),
      totalAmountWithTaxInWords: invoice.totalInWords,
      discountAmount: 0,
      isTotalAmtWithoutTaxPos: net >= 0,
      isTotalTaxAmountPos: vat >= 0,
      isTotalAmountPos: net + vat >= 0,
    },
  }
}
