import type { Consignment, NewsState } from '@shared/carriers/bookings'
import type { Connector, Link } from '../frame/types'

/** One end of a delivery, with its places by name. They are empty where a line of text could not be read. */
export interface Party {
  name: string
  phone: string
  line: string
  street: string
  commune: string
  /** Empty in the two-level format of July 2025. */
  district: string
  /** Without "Tỉnh" or "Thành phố". */
  province: string
  isNewFormat: boolean
}

export interface Parcel extends Omit<Consignment, 'sender' | 'recipient'> {
  from: Party
  to: Party
  /** What the carrier insures it for: nothing, unless the connection declares values. */
  declared: number
}

export interface Offer {
  service: string
  name: string
  fee: number
  /** When it should arrive. */
  due_at?: number
}

export interface Booked {
  tracking: string
  fee?: number
  sort_code?: string
}

/** A parcel that the carrier has booked, by its code and by ours. */
export interface Held {
  tracking: string
  code: string
}

export interface News {
  tracking: string
  /** Ours, where the carrier repeats it. */
  code?: string
  state: NewsState
  at?: number
  note: string
}

export interface LabelFile {
  media: 'pdf' | 'html'
  bytes: Buffer
}

export interface Change {
  cod: boolean
  recipient: boolean
}

/** The optional methods are what not every carrier offers. */
export interface CarrierConnector extends Connector {
  /** It reads a line of `text`, or needs places that are `listed` in either format, or only in the `new` one. */
  addresses: 'text' | 'listed' | 'new'
  /** Empty where it does not serve the route. */
  quote?(link: Link, parcel: Parcel): Promise<Offer[]>
  /** A code that it already has must never make a second parcel. */
  book(link: Link, parcel: Parcel): Promise<Booked>
  /** Undefined only when the carrier says that it has no parcel with our code. */
  find?(link: Link, code: string): Promise<Booked | undefined>
  /** How many parcels `track` takes. The default is one. */
  tracksAtOnce?: number
  /** In any order. A parcel that it does not know has no news. */
  track?(link: Link, parcels: readonly Held[]): Promise<News[]>
  cancel(link: Link, held: Held): Promise<void>
  change?(link: Link, held: Held, parcel: Parcel, change: Change): Promise<void>
  redeliver?(link: Link, held: Held): Promise<void>
  label?(link: Link, held: Held): Promise<LabelFile>
}

/** The carrier has a parcel with our code, and does not say under which of its own. */
export class AlreadyBooked extends Error {}
