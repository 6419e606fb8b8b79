import type { BulkAction, BulkResult } from '@core/order-list/bulk'
import { addressKey } from '@shared/address'
import { chunks, present } from '@shared/collections'
import { toFailure } from '@shared/failure'
import { ORDERS_PER_BULK_STEP } from '@shared/order-filters'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { create } from 'zustand'
import { call, type ResultOf } from '../../../../app/api'
import { useTranslator } from '../../../../app/translator'
import { showFailure, showSuccess } from '../../../../ui/toasts'
import { select, useListState } from '../list-state'

export type SelectedOrder = ResultOf<'orders.selection'>[number]

export interface OrderResult extends BulkResult {
  merged_into?: string
}

interface BulkState {
  progress?: { done: number; total: number }
  isCancelled: boolean
  /** The results that are on show. */
  results?: OrderResult[]
}

/** Outlives the bar, which goes away with the selection. */
export const useBulkState = create<BulkState>(() => ({ isCancelled: false }))

/** Orders that were refused, or that a stop kept it from reaching, stay selected. */
async function runSteps(
  total: number,
  steps: (() => Promise<OrderResult[]>)[],
  alwaysShows: boolean,
): Promise<void> {
  if (useBulkState.getState().progress) return
  const results: OrderResult[] = []
  useBulkState.setState({ isCancelled: false })
  try {
    for (const step of steps) {
      if (useBulkState.getState().isCancelled) break
      useBulkState.setState({ progress: { done: results.length, total } })
      results.push(...(await step()))
    }
  } catch (error) {
    showFailure(error)
  }
  useBulkState.setState({ progress: undefined })
  if (results.length === 0) return
  const settled = new Set(results.flatMap((result) => (result.outcome === 'refused' ? [] : result.order_id)))
  select([...useListState.getState().selectedIds].filter((id) => !settled.has(id)))
  const show = (): void => useBulkState.setState({ results })
  if (alwaysShows || settled.size < total) return show()
  const { t } = useTranslator.getState()
  const count = results.filter((result) => result.outcome === 'done').length
  showSuccess(t('orderList.bulk.changed', { count }), { text: t('orderList.bulk.details'), onClick: show })
}

export function runBulk(orderIds: readonly string[], action: BulkAction): Promise<void> {
  const steps = chunks(orderIds, ORDERS_PER_BULK_STEP).map(
    (order_ids) => () => call('orders.bulk', { order_ids, action }),
  )
  return runSteps(orderIds.length, steps, action.type === 'rotate')
}

export interface Mergeable {
  /** Each is two or more open orders of one buyer to one address. */
  groups: SelectedOrder[][]
  /** Orders whose buyer has others among these, but none to the same address. */
  apart: SelectedOrder[]
}

export function mergeableOf(orders: readonly SelectedOrder[]): Mergeable {
  const open = orders.filter((order) => order.customer_id && phaseOf(order.status) === 'open')
  const ofBuyers = [...Map.groupBy(open, (order) => order.customer_id).values()].filter(
    (own) => own.length > 1,
  )
  const parcels = ofBuyers.flatMap((own) => [
    ...Map.groupBy(own, (order) => `${order.received_at_shop} ${addressKey(order.full_address)}`).values(),
  ])
  return {
    groups: parcels.filter((parcel) => parcel.length > 1),
    apart: parcels.filter((parcel) => parcel.length === 1).flat(),
  }
}

async function mergeGroup(group: readonly SelectedOrder[], shipsOnce: boolean): Promise<OrderResult[]> {
  try {
    const kept = await call('orders.merge', {
      order_ids: group.map((order) => order.id),
      shipping_fee: shipsOnce ? Math.max(...group.map((order) => order.shipping_fee)) : undefined,
    })
    return group.map((order) => ({
      order_id: order.id,
      order: order.id === kept.id ? order : { ...order, status: OrderStatus.Removed },
      outcome: 'done',
      merged_into: order.id === kept.id ? undefined : kept.display_id,
    }))
  } catch (error) {
    const failure = toFailure(error)
    return group.map((order) => ({ order_id: order.id, order, outcome: 'refused', failure }))
  }
}

export type OldAddress = ResultOf<'geo.oldAddresses'>[number]

async function takeNewAddress({
  id,
  revision,
  suggestions: [first],
  ...order
}: OldAddress): Promise<OrderResult[]> {
  const { full_address, shipping_address } = present(first)
  try {
    await call('orders.update', { order_id: id, revision, full_address, shipping_address })
    return [{ order_id: id, order, outcome: 'done' }]
  } catch (error) {
    return [{ order_id: id, order, outcome: 'refused', failure: toFailure(error) }]
  }
}

/** The selection stays whole, because confirming it comes next. */
export async function runNewAddresses(orders: readonly OldAddress[]): Promise<void> {
  const selected = [...useListState.getState().selectedIds]
  const steps = orders.map((order) => () => takeNewAddress(order))
  await runSteps(orders.length, steps, false)
  select(selected)
}

export function runMerge(groups: readonly SelectedOrder[][], shipsOnce: boolean): Promise<void> {
  const steps = groups.map((group) => () => mergeGroup(group, shipsOnce))
  return runSteps(groups.flat().length, steps, true)
}
