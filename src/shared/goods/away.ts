import type { MessageKey } from '../locales'

/** The kinds whose goods stay somewhere for a while: what to call those goods, and whoever has them. */
export const AWAY_TEXTS = {
  transfer: { title: 'transfers.inTransit', holder: 'transfers.to' },
  factory_export: { title: 'outgoing.factory.held', holder: 'outgoing.factory.party' },
  consignment: { title: 'outgoing.consignment.held', holder: 'outgoing.consignment.party' },
} as const satisfies Record<string, { title: MessageKey; holder: MessageKey }>

export type AwayKind = keyof typeof AWAY_TEXTS
