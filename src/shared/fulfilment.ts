import { scale } from './arithmetic'
import { CARRIER_CATALOGUE } from './carriers/catalogue'
import { isShipmentState, SHIPMENT_STATES, type ShipmentState } from './carriers/shipment-states'
import { isMessageKey, type MessageKey } from './locales'
import { WHOLE_RATE } from './order-totals'
import { MILLI } from './quantity'
import type { Translate } from './translator'

export const FULFILMENT_PARTNERS = CARRIER_CATALOGUE.filter(({ kind }) => kind === 'fulfilment')

export function partnerName(partnerId: number): string {
  return FULFILMENT_PARTNERS.find(({ partner_id }) => partner_id === partnerId)?.partner_name ?? ''
}

/** What a partner charges for one of its services. */
export interface FeeConfig {
  service_type: string
  order_fee: number
  /** For each piece. */
  item_fee: number
  /** Of the COD, in hundredths of a percent. */
  cod_rate: number
}

export function fulfilmentFee(config: FeeConfig, order: { quantity_milli: number; cod: number }): number {
  const pieces = scale(config.item_fee, order.quantity_milli, MILLI)
  return config.order_fee + pieces + scale(order.cod, config.cod_rate, WHOLE_RATE)
}

/** What a partner may report: two steps in its warehouse, a refusal, and then the parcel's own states. */
export const PARTNER_STATES = ['accepted', 'packing', 'refused', ...SHIPMENT_STATES] as const

/** An `unsure` order may have reached the partner: the answer was lost, and the partner cannot be asked. */
export type FulfilmentState =
  'waiting' | 'unsure' | 'failed' | 'accepted' | 'packing' | 'refused' | ShipmentState

/** The goods have not left the partner's warehouse, so the order may still be changed or called back. */
export function isInWarehouse(state: FulfilmentState): boolean {
  return ['waiting', 'unsure', 'accepted', 'packing', 'request_received'].includes(state)
}

/** The partner does not have the order, which may be sent anew. */
export function isDropped(state: FulfilmentState): boolean {
  return ['failed', 'refused', 'canceled'].includes(state)
}

export const FULFILMENT_TABS = ['all', 'open', 'trouble'] as const
export type FulfilmentTab = (typeof FULFILMENT_TABS)[number]

export function stateKey({
  state,
  is_recalled,
}: {
  state: FulfilmentState
  is_recalled: number
}): MessageKey {
  if (is_recalled) return 'partners.states.recalled'
  return isShipmentState(state) ? `carriers.states.${state}` : `partners.states.${state}`
}

/** What went wrong, if anything, and the partner's own words. */
export function noteOf({ problem, note }: { problem: string; note: string }, t: Translate): string {
  return [isMessageKey(problem) && t(problem), note].filter(Boolean).join(' ')
}
