import { MINUTE_MS } from '@shared/dates'
import { z } from 'zod'
import { ConnectorFault, fault } from '../../frame/faults'
import { parseShape } from '../../frame/http'
import type { HttpRequest, Link, Token } from '../../frame/types'
import { REFUSALS, Words } from '../../vietnamese-replies'
import { type InvoiceConnector, ISSUE_TIMEOUT_MS, type Issued, MAX_PDF_BYTES, type Named } from '../provider'
import { invoiceBody, invoiceNo } from './body'

/** Its trial accounts are on the same host. */
const HOST = 'https://api-vinvoice.viettel.vn'
const NOT_FOUND = 'NOT_FOUND_DATA'
/** It can tell a repeat only once the first request has finished. */
const QUIET_MS = 2 * MINUTE_MS

const Answer = z.looseObject({ errorCode: z.union([z.string(), z.number()]).nullable(), description: Words })
const Refused = z.object({ message: Words, data: Words })
const Result = z.object({
  invoiceNo: Words,
  reservationCode: Words,
  codeOfTax: Words,
  issueDate: z.coerce.number().positive().optional().catch(undefined),
})

async function signIn(link: Link): Promise<Token> {
  const json = { username: link.field('username'), password: link.field('password') }
  const reply = await link.http({ url: `${HOST}/auth/login`, json, accepts: [400] })
  if (reply.status === 400) throw fault('wrongKey')
  const { access_token, expires_in } = reply.json(
    z.object({ access_token: z.string().min(1), expires_in: z.number() }),
  )
  return { access: access_token, expires_at: link.now() + expires_in * 1000 }
}

/** Undefined where it has no such invoice. */
async function call(
  link: Link,
  path: string,
  request: Partial<HttpRequest>,
): Promise<z.output<typeof Answer> | undefined> {
  const reply = await link.http({
    ...request,
    url: `${HOST}/services/einvoiceapplication/api/InvoiceAPI/${path}`,
    headers: { Cookie: `access_token=${await link.token(() => signIn(link))}` },
    accepts: REFUSALS,
  })
  if (reply.status >= 400) {
    const { message, data } = reply.json(Refused)
    if (message === NOT_FOUND) return undefined
    throw fault('refused', data || message)
  }
  const answer = reply.json(Answer)
  if (answer.errorCode === null || answer.errorCode === 200) return answer
  if (answer.errorCode === NOT_FOUND) return undefined
  throw fault('refused', answer.description || String(answer.errorCode))
}

function standingOf(link: Link, { series }: Named, given: unknown): Issued | 'numbering' {
  const { invoiceNo: reference, reservationCode, codeOfTax, issueDate } = parseShape(given, Result)
  if (!reference) return 'numbering'
  const digits = new RegExp(`^${series.symbol}(\\d+)$`).exec(reference)?.[1]
  if (!digits) throw fault('malformed', reference)
  const issued_at = issueDate ?? link.now()
  return {
    number: Number(digits),
    reference,
    lookup_code: reservationCode,
    tax_office_code: codeOfTax,
    issued_at,
  }
}

export const viettel: InvoiceConnector = {
  service: 'viettel_sinvoice',
  perSecond: 3,

  async test(link) {
    await signIn(link)
    return link.field('username')
  },

  async issue(link, invoice) {
    const action = invoice.needsUsbToken ? 'createOrUpdateInvoiceDraft' : 'createInvoice'
    const json = invoiceBody(invoice, link.field('template_code'), link.now())
    try {
      const path = `InvoiceWS/${action}/${encodeURIComponent(link.field('tax_code'))}`
      const answer = await call(link, path, { json, timeoutMs: ISSUE_TIMEOUT_MS })
      if (!answer) throw fault('refused', NOT_FOUND)
      return invoice.needsUsbToken ? 'signing' : standingOf(link, invoice, answer.result)
    } catch (error) {
      const isUnknown = error instanceof ConnectorFault && error.problem === 'unknown'
      throw isUnknown ? fault('unknown', error.detail, QUIET_MS) : error
    }
  },

  async find(link, invoice) {
    const form = { supplierTaxCode: link.field('tax_code'), transactionUuid: invoice.id }
    const answer = await call(link, 'InvoiceWS/searchInvoiceByTransactionUuid', { form })
    const [found] = parseShape(answer?.result ?? [], z.array(z.unknown()))
    return found === undefined ? undefined : standingOf(link, invoice, found)
  },

  async pdf(link, invoice) {
    const json = {
      supplierTaxCode: link.field('tax_code'),
      templateCode: link.field('template_code'),
      invoiceNo: invoiceNo(invoice),
      fileType: 'PDF',
    }
    const answer = await call(link, 'InvoiceUtilsWS/getInvoiceRepresentationFile', {
      json,
      maxBytes: 2 * MAX_PDF_BYTES,
    })
    const file = parseShape(answer?.fileToBytes, Words)
    return file ? Buffer.from(file, 'base64') : undefined
  },
}
