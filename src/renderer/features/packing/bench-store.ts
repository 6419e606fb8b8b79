import type { PackingLine } from '@core/packing/views'
import { toFailure } from '@shared/failure'
import type { Scan } from '@shared/scanning/scan'
import { create } from 'zustand'
import { call } from '../../app/api'
import * as rules from './bench'
import { type Bench, EMPTY_BENCH, type Parcel } from './bench'
import { playSound } from './sounds'
import { isRefused, parcelToUnpack } from './verdict'

/** It outlives the page, so a half-packed order is still there after a look at another screen. */
export const useBench = create<Bench>(() => EMPTY_BENCH)

async function complete(bench: Bench, { order, pieces }: Parcel): Promise<Bench> {
  const { outcome, is_printing } = await call('packing.complete', { order_id: order.id, pieces })
  if (outcome === 'packed') {
    const verdict = { kind: outcome, order, isPrinting: is_printing }
    return { ...bench, parcel: undefined, lastPacked: order, verdict }
  }
  const now = await call('packing.order', { order_id: order.id })
  const parcel = now.obstacle ? undefined : { order: now, pieces: [] }
  return { ...bench, parcel, verdict: { kind: now.obstacle ?? 'changed', order: now } }
}

let lastStep: Promise<void> = Promise.resolve()

/** Runs after every step before it, so that a slow lookup is never overtaken. A full parcel is sent out. */
function step(change: (bench: Bench) => Bench | Promise<Bench>, { isQuiet = false } = {}): Promise<void> {
  lastStep = lastStep.then(async () => {
    const before = useBench.getState()
    let bench = before
    try {
      bench = await change(bench)
      const { parcel, verdict } = bench
      if (parcel && !isRefused(verdict) && rules.isFull(parcel)) {
        bench = await complete(bench, parcel)
      }
    } catch (error) {
      bench = { ...bench, verdict: { kind: 'failed', failure: toFailure(error) } }
    }
    useBench.setState(bench, true)
    const isSilenced = isQuiet && bench.verdict.kind === 'opened'
    if (bench.verdict !== before.verdict && !isSilenced) playSound(bench.verdict.kind)
  })
  return lastStep
}

let isRefreshWaiting = false

export const benchActions = {
  scan: (scan: Scan): Promise<void> =>
    step(async (bench) => rules.applyScan(bench, await call('packing.lookup', scan))),

  type: (code: string): Promise<void> =>
    step(async (bench) =>
      rules.applyScan(bench, await call('packing.lookup', { readings: [code], is_typed: true }), true),
    ),

  open: (order_id: string): Promise<void> =>
    step(async (bench) => rules.openOrder(bench, await call('packing.order', { order_id }))),

  /** During an import this is asked for many times a second, and scans must not queue behind them all. */
  refresh(): void {
    if (isRefreshWaiting) return
    isRefreshWaiting = true
    void step(async (bench) => {
      isRefreshWaiting = false
      if (!bench.parcel) return bench
      return rules.refreshOrder(bench, await call('packing.order', { order_id: bench.parcel.order.id }))
    })
  },

  confirmUnpacked: (): Promise<void> =>
    step(async (bench) => {
      const order_id = parcelToUnpack(bench.verdict)?.id
      if (!order_id) return bench
      await call('orders.markUnpacked', { order_id })
      await call('packing.discardLabel', { order_id })
      const order = await call('packing.order', { order_id })
      return order.obstacle ? { ...bench, verdict: { kind: 'unpacked' } } : rules.openOrder(bench, order)
    }),

  discardLabel: (): Promise<void> =>
    step(async (bench) => {
      if (bench.verdict.kind !== 'label_void') return bench
      const order_id = bench.verdict.order.id
      const { is_printing } = await call('packing.discardLabel', { order_id })
      const order = await call('packing.order', { order_id })
      if (order.obstacle !== 'already_packed') return rules.openOrder(bench, order)
      return {
        ...rules.park(bench),
        lastPacked: order,
        verdict: { kind: 'packed', order, isPrinting: is_printing },
      }
    }),

  askCount: (line: PackingLine): Promise<void> => step((bench) => rules.askCount(bench, line)),
  enterCount: (quantity: number): Promise<void> => step((bench) => rules.enterCount(bench, quantity)),
  park: (): Promise<void> => step(rules.park),
  startOver: (): Promise<void> => step(rules.startOver),
  dismiss: (): Promise<void> => step(rules.dismiss, { isQuiet: true }),
}
