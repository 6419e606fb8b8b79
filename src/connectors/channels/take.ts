import { OutsideOrder } from '@core/channels/outside-order'
import { knownOrders } from '@core/channels/record-orders'
import { digestOf, type RemoteOrder } from '@core/channels/remote'
import { chunks } from '@shared/collections'
import { cleanText } from '@shared/text'
import type { Work } from '../frame/types'
import type { ReadOrder, SaidDocument, SaidLine } from './channel'
import { type Money, moneyOf } from './money'
import { isReadable } from './shapes'

/** So that one command stays short, and far below the size that any may have. */
const ORDERS_PER_COMMAND = 100
const LINES_PER_COMMAND = 5000

const LENGTHS = {
  bill_full_name: 250,
  bill_phone_number: 100,
  bill_email: 250,
  full_address: 1000,
  carrier_name: 100,
  tracking: 100,
  note: 5000,
  note_print: 5000,
  promotion: 250,
} as const

export function clip(text: string, length: number): string {
  return cleanText(text).slice(0, length).toWellFormed()
}

/** A blank says nothing, so it never wipes what staff typed. A long title is no reason to lose an order. */
function clipped(text: string | undefined, length: number): string | undefined {
  return text ? clip(text, length) || undefined : undefined
}

function lineFor({ listing_id: _, sku, name, variation_name, returned, ...line }: SaidLine): object {
  const names = {
    sku: clipped(sku, 100),
    name: clipped(name, 250),
    variation_name: clipped(variation_name, 250),
  }
  return { ...line, ...names, returned: returned || undefined }
}

function documentFor(document: SaidDocument): object {
  const texts = Object.entries(LENGTHS).map(([field, length]) => [
    field,
    clipped(document[field as keyof typeof LENGTHS], length),
  ])
  return { ...document, ...Object.fromEntries(texts), lines: document.lines.map(lineFor) }
}

function remoteOrder(read: ReadOrder, money: Money): RemoteOrder {
  const { remote_id } = read
  if (!isReadable(read)) {
    const blank = {
      remote_status: '',
      updated_at: 0,
      step: null,
      has_label: false,
      is_stocked_elsewhere: false,
      listing_ids: [],
    }
    const problem = {
      message_code: 'channels.errors.unreadable',
      params: { field: read.unreadable },
    } as const
    return { remote_id, custom_id: clip(remote_id, 100), ...blank, problem }
  }
  const { document, currency, draft_kind, became, refunded } = read
  const head = {
    remote_id,
    custom_id: clip(document.custom_id, 100),
    remote_status: clip(read.remote_status, 100),
    updated_at: read.updated_at,
    step: read.step,
    has_label: read.has_label ?? false,
    is_stocked_elsewhere: read.is_stocked_elsewhere ?? false,
    listing_ids: document.lines.map((line) => line.listing_id || null),
  }
  if (currency !== money.currency) {
    const params = { currency: clip(currency, 10), own: money.currency }
    return { ...head, problem: { message_code: 'channels.errors.otherCurrency', params } }
  }
  const { data: order, error } = OutsideOrder.safeParse({
    document: documentFor(document),
    draft_kind,
    became,
    refunded,
  })
  if (order) return { ...head, order }
  if (document.lines.length === 0) return { ...head, problem: { message_code: 'channels.errors.noGoods' } }
  const field = error.issues[0]?.path.slice(1).join('.') ?? ''
  return { ...head, problem: { message_code: 'channels.errors.unreadable', params: { field } } }
}

export function moneyFor(work: Work): Promise<Money> {
  return work
    .read((db) => db.selectFrom('shop').select(['currency', 'decimals']).executeTakeFirstOrThrow())
    .then(moneyOf)
}

/** Has the shop take in those of the orders that say something new, and gives how many changed it. */
export async function takeOrders(work: Work, money: Money, read: readonly ReadOrder[]): Promise<number> {
  const connection_id = work.connection.id
  const all = read.map((order) => remoteOrder(order, money))
  const known = await work.read((db) => knownOrders(db, connection_id, all))
  const news = all.filter((order) => known.get(order.remote_id)?.digest !== digestOf(order))
  const longest = Math.max(1, ...news.map((order) => order.listing_ids.length))
  let count = 0
  for (const orders of chunks(news, Math.min(ORDERS_PER_COMMAND, Math.ceil(LINES_PER_COMMAND / longest))))
    count += (await work.call('channels.recordOrders', { connection_id, orders })).changed
  return count
}
