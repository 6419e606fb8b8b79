import { DAY_MS } from '@shared/dates'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import { parseJson, parseShape } from '../../frame/http'
import type { HttpRequest, Link, Pairs, Token } from '../../frame/types'
import { instantOf, REFUSALS, Words } from '../../vietnamese-replies'
import {
  type InvoiceConnector,
  ISSUE_TIMEOUT_MS,
  type Issued,
  MAX_PDF_BYTES,
  type Named,
  type Series,
} from '../provider'
import { invoiceData } from './body'

const SignType = { Hsm: 2, CashRegister: 5 } as const
const BY_OUR_ID = 2
/** Its token lasts two weeks, and it asks for a new one weekly. */
const TOKEN_MS = 7 * DAY_MS
const WRONG_KEY = ['TokenExpiredCode', 'InvalidTokenCode', 'UnAuthorize', 'InvalidAppID', 'InActiveAppID']
const REPEATED = ['InvoiceDuplicated', 'DuplicateInvoiceRefID']
/** The spelling is MISA's. */
const PASSING = ['InvoiceNumberNotCotinuous', 'SystemError', 'Exception']
const NOT_FOUND = ['InvoiceNotExist', 'RefIdNotFound']

/** Its keys come in either case. */
function anyCase<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const lowered = (given: unknown): unknown =>
    given && typeof given === 'object'
      ? Object.fromEntries(Object.entries(given).map(([key, value]) => [key.toLowerCase(), value]))
      : given
  return z.preprocess(lowered, z.object(shape))
}

const Envelope = anyCase({
  success: z.boolean(),
  errorcode: Words,
  descriptionerrorcode: Words,
  data: z.unknown().optional(),
  publishinvoiceresult: z.unknown().optional(),
})
type Envelope = z.output<typeof Envelope>

const Published = anyCase({
  refid: Words,
  errorcode: Words,
  descriptionerrorcode: Words,
  transactionid: Words,
  invno: z.coerce.number().int().min(0).catch(0),
  invdate: Words,
  invcode: Words,
  invoicecode: Words,
})
type Published = z.output<typeof Published>

/** A list may come as JSON inside a text. */
function listOf<Row>(row: z.ZodType<Row>, given: unknown): Row[] {
  return parseShape(
    typeof given === 'string' && given ? parseJson(given, z.unknown()) : given || [],
    z.array(row),
  )
}

function refuse({
  errorcode,
  descriptionerrorcode,
}: Pick<Envelope, 'errorcode' | 'descriptionerrorcode'>): never {
  const words = [errorcode, descriptionerrorcode].filter(Boolean).join(': ')
  if (WRONG_KEY.includes(errorcode)) throw fault('wrongKey', words)
  // The next try first asks what became of this one.
  throw fault([...PASSING, ...REPEATED].includes(errorcode) ? 'unknown' : 'refused', words)
}

function baseOf(link: Link): string {
  return `https://${link.connection.is_test ? 'test' : ''}api.meinvoice.vn/api/integration`
}

async function signIn(link: Link): Promise<Token> {
  const json = {
    appid: link.field('app_id'),
    taxcode: link.field('tax_code'),
    username: link.field('username'),
    password: link.field('password'),
  }
  const reply = (await link.http({ url: `${baseOf(link)}/auth/token`, json, accepts: [400] })).json(Envelope)
  if (!reply.success) throw fault(PASSING.includes(reply.errorcode) ? 'unknown' : 'wrongKey', reply.errorcode)
  return { access: parseShape(reply.data, z.string().min(1)), expires_at: link.now() + TOKEN_MS }
}

async function call(link: Link, path: string, request: Partial<HttpRequest>): Promise<Envelope> {
  const token = await link.token(() => signIn(link))
  const headers = { Authorization: `Bearer ${token}`, CompanyTaxCode: link.field('tax_code') }
  return (await link.http({ ...request, url: `${baseOf(link)}/${path}`, headers, accepts: REFUSALS })).json(
    Envelope,
  )
}

async function rowsOf<Row>(
  link: Link,
  path: string,
  row: z.ZodType<Row>,
  request: Partial<HttpRequest>,
): Promise<Row[]> {
  const reply = await call(link, path, request)
  if (reply.success) return listOf(row, reply.data)
  return NOT_FOUND.includes(reply.errorcode) ? [] : refuse(reply)
}

/** A series' first letter says whether the tax office codes its invoices, and an M that they are a cash register's. */
function sortOf({ symbol }: Series): Pairs {
  return { invoiceWithCode: symbol.startsWith('C'), invoiceCalcu: symbol[3] === 'M' }
}

function standingOf(link: Link, row: Published): Issued | 'numbering' {
  if (!row.invno || !row.transactionid) return 'numbering'
  return {
    number: row.invno,
    reference: row.transactionid,
    lookup_code: row.transactionid,
    tax_office_code: row.invoicecode || row.invcode,
    issued_at: instantOf(row.invdate) ?? link.now(),
  }
}

async function find(link: Link, { id, series }: Named): Promise<Issued | 'numbering' | undefined> {
  const query = { ...sortOf(series), inputType: BY_OUR_ID }
  const [row] = await rowsOf(link, 'invoice/status', Published, { query, json: [id] })
  return row && standingOf(link, row)
}

export const misa: InvoiceConnector = {
  service: 'misa_meinvoice',
  perSecond: 2,
  find,

  async test(link) {
    await signIn(link)
    return link.field('tax_code')
  },

  async issue(link, invoice) {
    const json = {
      SignType: sortOf(invoice.series).invoiceCalcu ? SignType.CashRegister : SignType.Hsm,
      InvoiceData: [invoiceData(invoice, link.now())],
      PublishInvoiceData: null,
    }
    const reply = await call(link, 'invoice', { json, timeoutMs: ISSUE_TIMEOUT_MS })
    const [row] = listOf(Published, reply.publishinvoiceresult)
    const failure = row?.errorcode ? row : !reply.success && reply
    if (failure)
      return (REPEATED.includes(failure.errorcode) && (await find(link, invoice))) || refuse(failure)
    if (!row) throw fault('malformed')
    return standingOf(link, row)
  },

  async pdf(link, { series, reference, lookup_code }) {
    const query = { ...sortOf(series), downloadDataType: 'pdf' }
    const request = { query, json: [reference || lookup_code], maxBytes: 2 * MAX_PDF_BYTES }
    const [file] = await rowsOf(link, 'invoice/download', anyCase({ data: Words }), request)
    return file?.data ? Buffer.from(file.data, 'base64') : undefined
  },
}
