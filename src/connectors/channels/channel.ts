import type { RemoteListing } from '@core/channels/remote'
import type { OrderDocument } from '@core/imports/documents'
import type { ListingPush, OrderStep } from '@shared/channels'
import type { DraftKind } from '@shared/order-details'
import type { Connector, Link } from '../frame/types'
import type { Money } from './money'

export type SaidLine = OrderDocument['lines'][number] & {
  /** The `remote_id` of its listing. */
  listing_id?: string
}

/** Amounts are in the shop's smallest unit. A field that is absent leaves what the shop has alone. */
export type SaidDocument = Omit<Partial<OrderDocument>, 'lines'> & {
  custom_id: string
  status: number
  inserted_at: number
  lines: SaidLine[]
}

export interface SaidOrder {
  remote_id: string
  remote_status: string
  updated_at: number
  currency: string
  /** What the channel waits to be told next. */
  step: OrderStep | null
  has_label?: boolean
  is_stocked_elsewhere?: boolean
  document: SaidDocument
  /** These three are those of an `OutsideOrder`. */
  draft_kind?: DraftKind
  became?: string
  refunded?: number
}

/** An order that is not in the shape that its channel documents. It must not hold up the others. */
export interface UnreadableOrder {
  remote_id: string
  /** The field at fault. */
  unreadable: string
}

export type ReadOrder = SaidOrder | UnreadableOrder

/** Drafts come first, so that one which became an order is known as such before that order arrives. */
export type Stream = 'drafts' | 'checkouts' | 'orders' | 'returns'

/** What last changed between two times, both included. They are whole seconds, in milliseconds. */
export interface Window {
  stream: Stream
  from: number
  to: number
  /** What the page before gave as `next`. */
  page?: string
  /** Whether `tooMany` may be answered, to be asked for a shorter time. */
  canNarrow: boolean
}

export interface Page<Row> {
  rows: Row[]
  next?: string
}

export interface Change {
  listing: RemoteListing
  /** Whole pieces, or an amount. */
  value: number
}

/** Variations of one of the channel's products. Sending it twice does what sending it once does. */
export interface Push {
  kind: ListingPush
  item_id: string
  changes: Change[]
  /** The same whenever these very changes are sent. */
  key: string
}

/** The channel's words for each change that it refused, by the listing's `remote_id`. */
export type Refusals = Map<string, string>

export interface Parcel {
  tracking: string
  carrier_name: string
  partner_id: number | null
}

export interface Label {
  tracking: string
  pdf: Buffer
}

/** The seller agrees in a browser, and pastes the address that it ends on: a desktop has none of its own. */
export interface Authorisation {
  address(link: Link, state: string): string
  /** Trades the code among the pasted address's parameters for a token, and stores that. */
  finish(link: Link, code: string, parameters: URLSearchParams): Promise<void>
}

export interface Channel extends Connector {
  /** The default is its orders alone. */
  streams?(link: Link): readonly Stream[]
  /** How often its orders are asked for, where a minute is too often. */
  everyMs?: number
  /** The longest window that it answers for. */
  maxWindowMs?: number
  authorisation?: Authorisation
  readOrders(link: Link, money: Money, window: Window): Promise<Page<ReadOrder> | 'tooMany'>
  /** Undefined where the channel no longer has it. */
  readOrder(link: Link, money: Money, remoteId: string): Promise<ReadOrder | undefined>
  readListings(link: Link, money: Money, page?: string): Promise<Page<RemoteListing>>
  push(link: Link, money: Money, push: Push): Promise<Refusals>
  /** It is called only for the step that the channel has just said it waits for. */
  takeStep(link: Link, step: OrderStep, remoteId: string, parcel: Parcel): Promise<void>
  /** One for each of the order's parcels. */
  fetchLabels?(link: Link, remoteId: string): Promise<Label[]>
  /** For a channel whose webhooks can be set only through its interface. */
  subscribe?(link: Link, address: string): Promise<void>
}
