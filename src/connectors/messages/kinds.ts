import type { Member } from '@core/audience-links/entries'
import type { Connector, Link } from '../frame/types'

export interface Sms {
  /** The same on every try. */
  key: string
  /** Sampan's own id for it, which a status callback names. */
  id: string
  /** With its dial code, as `+84912345678`. */
  to: string
  body: string
}

/** What became of an SMS, as far as its service knows. */
export interface Receipt {
  /** Null where the service only says that it already has the message. */
  external_id: string | null
  state: 'sent' | 'delivered' | 'undelivered'
  detail: string
}

export interface SmsConnector extends Connector {
  send(link: Link, sms: Sms): Promise<Receipt>
  /** For a service with no key against repeats: the same words to the same phone since that time. */
  findSent?(link: Link, sms: Sms, since: number): Promise<Receipt[]>
  receiptOf(link: Link, externalId: string): Promise<Receipt>
}

export interface Mail {
  id: string
  to: string
  title: string
  body: string
  /** Who it is from, unless the connection says. */
  shopName: string
}

export interface MailConnector extends Connector {
  send(link: Link, mail: Mail): Promise<void>
}

export interface AudienceChange {
  tag: string
  add: Member[]
  remove: string[]
}

export interface AudienceConnector extends Connector {
  /** It may be repeated. It never subscribes again one who has left. Returns the addresses that were refused. */
  push(link: Link, change: AudienceChange): Promise<string[]>
}
