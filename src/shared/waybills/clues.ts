import { unique } from '../collections'

/** What a label says about whose it is. */
export interface Clues {
  /** Whatever on it could be a tracking code or an order's id. */
  codes: string[]
  /** What its barcodes hold, where that is a single code. */
  scanned: string[]
  /** What follows a caption such as "Mã vận đơn". */
  captioned: string[]
  /** It has words, but no barcode, tracking caption or recipient: it cannot be a label by itself. */
  is_sequel: boolean
}

export const MAX_CODES = 200
export const MAX_CODE_LENGTH = 50
/** Anything shorter could as well be an amount, a postcode or a SKU, unless a caption or a barcode vouches for it. */
const SHORTEST_BARE_CODE = 8

const CODE = '[a-z0-9](?:[a-z0-9._-]*[a-z0-9])?'
const WHOLE_CODE = new RegExp(`^#?${CODE}$`, 'i')
const TRACKING_CAPTION =
  /ma van don|ma vd|so van don|tracking(?: (?:number|code|no|id))?|waybill(?: no)?|\bawb(?: no)?|no\.? resi/
const ORDER_CAPTION = /ma don(?: hang)?|ma dh|order (?:id|number|no|sn)|no\.? pesanan/
const RECIPIENT = /nguoi nhan|\b(?:den|to) ?:|ship to|receiver|recipient|consignee|penerima|ผู้รับ/i
/** Carriers space a long code out to be read aloud: 8412 3456 7890. */
const SPACED_CODE = /\b(?:[a-z]{2,6} )?[a-z]*\d{2,}(?: \d{2,}[a-z]*)+\b/gi

function codesAfter(caption: RegExp, text: string): string[] {
  const pattern = new RegExp(`(?:${caption.source})[ .:]*(#?${CODE})`, 'gi')
  return [...text.matchAll(pattern)].flatMap(([, code = '']) => (looksLikeCode(code) ? code : []))
}

function looksLikeCode(word: string): boolean {
  return word.length >= 4 && word.length <= MAX_CODE_LENGTH && (/\d/.test(word) || /^[A-Z]{8,}$/.test(word))
}

function withoutAccents(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[đð]/g, 'd')
    .replace(/[ĐÐ]/g, 'D')
    .replace(/\s+/g, ' ')
}

export function cluesOf(written: string, barcodes: readonly string[]): Clues {
  const text = withoutAccents(written)
  const scanned = barcodes.filter((code) => WHOLE_CODE.test(code) && looksLikeCode(code))
  const spaced = (text.match(SPACED_CODE) ?? []).flatMap((code) =>
    [code, code.replace(/^[a-z]+ /i, '')].map((spelling) => spelling.replaceAll(' ', '')),
  )
  const words = [text, ...barcodes].join(' ').match(new RegExp(CODE, 'gi')) ?? []
  // A QR code may be an address or a list, and a caption may be glued on with a dot or dash.
  const bare = [...words, ...spaced, ...words.flatMap((word) => word.split(/[._-]/))].filter(
    (word) => word.length >= SHORTEST_BARE_CODE && looksLikeCode(word),
  )
  const captioned = unique(codesAfter(TRACKING_CAPTION, text)).filter(
    (code) => code.length >= SHORTEST_BARE_CODE,
  )
  const vouched = [...scanned, ...captioned, ...codesAfter(ORDER_CAPTION, text)]
  const isLabel = barcodes.length > 0 || captioned.length > 0 || RECIPIENT.test(text)
  return {
    codes: unique([...vouched, ...vouched.map((code) => code.replace('#', '')), ...bare]).slice(0, MAX_CODES),
    scanned,
    captioned: captioned.slice(0, MAX_CODES),
    is_sequel: !isLabel && text.trim() !== '',
  }
}

/**
 * The label's tracking code, if it leaves no doubt: one code under a tracking caption, which no barcode
 * contradicts; or else the one code that its barcodes hold besides the order's own ids.
 */
export function certainTracking(
  { scanned, captioned }: Pick<Clues, 'scanned' | 'captioned'>,
  orderIds: readonly (string | null)[],
): string | null {
  const known = orderIds.map((id) => id?.toUpperCase())
  const others = (codes: string[]): string[] =>
    unique(codes).filter((code) => code.length >= SHORTEST_BARE_CODE && !known.includes(code.toUpperCase()))
  const [inBars, named] = [others(scanned), others(captioned)]
  const agreed = named.filter((code) => inBars.length === 0 || inBars.includes(code))
  const [only, ...rest] = named.length > 0 ? agreed : inBars
  return only && rest.length === 0 ? only : null
}
