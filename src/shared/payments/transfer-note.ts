import { fold } from '../text'

export const NOTE_PLACEHOLDERS = [
  'DISPLAY_ID',
  'BILL_PHONE_NUMBER',
  'BILL_FULL_NAME',
  'FULL_ORDER_ID',
  'SHOP_ID',
] as const
type Placeholder = (typeof NOTE_PLACEHOLDERS)[number]

export const MAX_NOTE_LENGTH = 25
/** A shop's whole id is longer than a note. */
const SHOP_ID_LENGTH = 6

export interface NoteSubject {
  display_id: string
  bill_full_name: string
  bill_phone_number: string
}

/** Banks take only plain capitals, and a code's lengths count bytes. */
function plain(text: string): string {
  return fold(fold(text).replace(/[^ -~]|\+/g, '')).toUpperCase()
}

/** The template filled in, however long that is. */
export function wholeNote(template: string, shopId: string, order: NoteSubject): string {
  const shop = shopId.slice(-SHOP_ID_LENGTH)
  const values: Record<Placeholder, string> = {
    DISPLAY_ID: order.display_id,
    // A user with masked phones has only 090****567, which is of no use in a bank's note.
    BILL_PHONE_NUMBER: order.bill_phone_number.includes('*') ? '' : order.bill_phone_number,
    BILL_FULL_NAME: order.bill_full_name,
    FULL_ORDER_ID: shop + order.display_id,
    SHOP_ID: shop,
  }
  const placeholders = new RegExp(NOTE_PLACEHOLDERS.join('|'), 'g')
  return plain(template.replace(placeholders, (name) => values[name as Placeholder]))
}

/** The note within VietQR's limit. Words before the order's number give way to it. */
export function transferNote(template: string, shopId: string, order: NoteSubject): string {
  const note = wholeNote(template, shopId, order)
  const number = wholeNote(template.includes('FULL_ORDER_ID') ? 'FULL_ORDER_ID' : 'DISPLAY_ID', shopId, order)
  const start = note.indexOf(number)
  if (start < 0 || start + number.length <= MAX_NOTE_LENGTH) return note.slice(0, MAX_NOTE_LENGTH).trimEnd()
  return `${note.slice(0, MAX_NOTE_LENGTH - number.length - 1).trimEnd()} ${number}`
}
