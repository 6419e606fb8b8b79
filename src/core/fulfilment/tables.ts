import type { FulfilmentState } from '@shared/fulfilment'
import type { Stamp } from '../engine/context'

/** One sending of an order to a fulfilment partner. The partner knows it by `id`. */
export interface Fulfilment extends Stamp {
  id: string
  order_id: string
  /** The account with the partner. */
  connection_id: string
  partner_id: number
  account_name: string
  service_type: string
  state: FulfilmentState
  /** When the partner says its state came about; 0 until it has given a time. */
  state_at: number
  /** News is still expected. */
  is_open: number
  /** The partner has been asked to cancel it, and has yet to answer. */
  is_recalled: number
  /** A mark of the order as the partner last got it. */
  told: string
  /** The partner's own code for it. */
  reference: string
  tracking: string
  note: string
  /** What a person must look at, as a locale key. */
  problem: string
  /** By the account's `ffm_fee_configs`. */
  expected_fee: number | null
  /** As the partner reports it. */
  fee: number | null
  search_text: string
}

export interface FulfilmentTables {
  fulfilments: Fulfilment
  /** `id` is the connection's; `ffm_fee_configs` is a JSON list of `FeeConfig`. */
  fulfilment_terms: { id: string; ffm_fee_configs: string }
}

export const FULFILMENT_TABLE_CLASSES = { fulfilments: 'shared', fulfilment_terms: 'shared' } as const
