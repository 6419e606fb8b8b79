import type { MessageKey } from '../locales'
import type { ServiceKind } from './service'

/** Services that have no connector, with what a shop does instead. */
export const NOT_CONNECTED: readonly { kind: ServiceKind; names: readonly string[]; instead: MessageKey }[] =
  [
    { kind: 'channel', names: ['Tiki', 'Sendo', 'Mercado Libre'], instead: 'connections.instead.channel' },
    {
      kind: 'carrier',
      names: ['VNPost', 'EMS', 'Best', 'LEX', 'GHSV', 'SuperShip', 'Grab', 'Snappy', 'Hola'],
      instead: 'connections.instead.carrier',
    },
    { kind: 'payment', names: ['Kredivo', 'Fundiin', 'Paykit'], instead: 'connections.instead.payment' },
    { kind: 'feed', names: ['Techcombank', 'MB Bank', 'BIDV'], instead: 'connections.instead.feed' },
    { kind: 'einvoice', names: ['FAST'], instead: 'connections.instead.einvoice' },
    {
      kind: 'google',
      names: ['Google Calendar', 'Gmail', 'Google Ads'],
      instead: 'connections.instead.google',
    },
  ]
