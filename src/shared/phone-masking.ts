import { isUsualPhone, maskPhone, normalizePhone } from './phone'

/** Digits with the single marks that people put between their groups. */
const DIGIT_RUN = /(?<!\d[.,]?)\+?\d(?:[ .-]?\d){7,}/g
const DIGIT_GROUP = /\+?\d+/g
const MOST_GROUPS = 6
const UNMISTAKABLE = /^(0\d{8,11}|\+\d{9,14})$/
/** WhatsApp knows a person by their number, whatever their country. The id of a shop's own line is longer. */
const WHATSAPP_ID = /(?<=\bwa_)\d{9,14}(?!\d)/g

/** What `maskPhone` makes of a number of nine digits or more. */
export const MASKED_PHONE = /[\d+]\d\d\*{3,}\d{3}/g

const PHONE_FIELD = /phones?(_number)?$/
/** Codes that may look like a phone, and whose digits must stay whole; and pictures. */
const CODE_FIELD =
  /(^|_)(id|code|number|barcode|sku|tracking|reading|lot|role|digest|file|path|source|base64|png|bar)s?$/

export interface PhoneOwner {
  country_code: readonly string[]
  /** The shop's own number is no secret. */
  phone: string
}

function isPhone(written: string, { country_code }: PhoneOwner): boolean {
  if (UNMISTAKABLE.test(written)) return true
  // Elsewhere a number that starts in any other way is more likely an amount.
  const starts = country_code.includes('1') ? [''] : ['0', '+', ...country_code]
  if (!starts.some((start) => written.startsWith(start))) return false
  return isUsualPhone(normalizePhone(written, country_code), country_code)
}

/** A run may hold a phone beside other numbers, so each stretch of its groups is tried, the longest first. */
function phonesInRun(run: string, shop: PhoneOwner): string[] {
  const groups = [...run.matchAll(DIGIT_GROUP)]
  const found: string[] = []
  let end = 0
  for (const [place, { index: start }] of groups.entries()) {
    if (start < end) continue
    const stretches = groups
      .slice(place, place + MOST_GROUPS)
      .map((last) => run.slice(start, last.index + last[0].length))
    const phone = stretches.findLast((stretch) => isPhone(stretch, shop))
    if (!phone) continue
    found.push(phone)
    end = start + phone.length
  }
  return found
}

/** The phone numbers in a free text, as they are written there. */
export function phonesIn(text: string, shop: PhoneOwner): string[] {
  const written = (text.match(DIGIT_RUN) ?? []).flatMap((run) => phonesInRun(run, shop))
  return [...written, ...(text.match(WHATSAPP_ID) ?? []).filter((phone) => !written.includes(phone))]
}

export function maskOf(written: string): string {
  return maskPhone(written.replace(/[ .-]/g, ''))
}

/** Whether a text is another with some of its digits starred out. */
export function isMaskedCopy(masked: string, text: string): boolean {
  if (masked.length !== text.length || !masked.includes('*')) return false
  return masked
    .split('')
    .every((mark, at) => mark === text[at] || (mark === '*' && /\d/.test(text[at] ?? '')))
}

export function maskPhonesIn(text: string, shop: PhoneOwner): string {
  return phonesIn(text, shop)
    .filter((phone) => phone !== shop.phone)
    .reduce((masked, phone) => masked.replaceAll(phone, maskOf(phone)), text)
}

/** For a field that holds phones and nothing else, however unusual they are. */
export function maskPhoneField(text: string, shop: PhoneOwner): string {
  return text === shop.phone ? text : text.replace(/\+?\d(?:[ .-]?\d){6,}/g, maskOf)
}

/** A copy of plain data with each of its texts changed. A list's items count as its own field. */
export function mapTexts<Data>(
  data: Data,
  change: (text: string, field: string) => string,
  field = '',
): Data {
  if (typeof data === 'string') return change(data, field) as Data
  if (Array.isArray(data)) return data.map((item) => mapTexts(item, change, field)) as Data
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return data
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, mapTexts(value, change, key)]),
  ) as Data
}

const RECORD_ID = /^[\da-f]{8}-[\da-f]{4}-/

/** Masks the phone fields of a result, and the phones that stand in its notes, addresses and histories. */
export function maskPhones<Data>(data: Data, shop: PhoneOwner): Data {
  return mapTexts(data, (text, field) => {
    if (PHONE_FIELD.test(field)) return maskPhoneField(text, shop)
    return CODE_FIELD.test(field) || RECORD_ID.test(text) ? text : maskPhonesIn(text, shop)
  })
}
