import type { Day } from '@shared/dates'
import type { Connector, HookRequest, Link } from '../frame/types'

export interface Transfer {
  remote_id: string
  account_number: string
  day: Day
  /** In đồng. A debit is below zero. */
  amount: number
  balance: number | null
  reference: string
  memo: string
  party_name: string
}

/** A service that watches bank accounts. */
export interface Feed extends Omit<Connector, 'receive'> {
  /** The transfers of all its accounts from a day on, newest first. Pages count from 1. */
  transfers(link: Link, from: Day, page: number): Promise<{ transfers: Transfer[]; hasMore: boolean }>
  /** The id of the event in a webhook. Throws `forged()`. */
  verify(link: Link, request: HookRequest): string
}
