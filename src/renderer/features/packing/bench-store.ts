import type { PackingLine } from '@core/packing/views'
import type { Day } from '@shared/dates'
import { toFailure } from '@shared/failure'
import type { OverrideReason, ParkReason } from '@shared/packing'
import type { Scan } from '@shared/scanning/scan'
import { create } from 'zustand'
import { call } from '../../app/api'
import { showFailure } from '../../ui/toasts'
import * as rules from './bench'
import { type Bench, EMPTY_BENCH, type Parcel } from './bench'
import { boxesOf, keepBoxes, logRefusal, restoreBoxes } from './bench-records'
import { playSound } from './sounds'
import { isRefused, parcelToUnpack } from './verdict'

/** It outlives the page, so a half-packed order is still there after a look at another screen. */
export const useBench = create<Bench>(() => EMPTY_BENCH)

async function complete(bench: Bench, { order, pieces }: Parcel): Promise<Bench> {
  const done = await call('packing.complete', { order_id: order.id, pieces, packer_id: bench.packerId })
  if (done.outcome === 'packed') {
    const queued = done.is_printing ? 'printing' : 'waiting'
    const label = done.has_label ? 'printed' : queued
    const verdict = { kind: done.outcome, order, packingId: done.packing_id, label } as const
    return { ...bench, parcel: undefined, lastPacked: order, verdict }
  }
  const now = await call('packing.order', { order_id: order.id })
  if (now.obstacle) return rules.refuseOrder(bench, now, now.obstacle)
  return { ...bench, parcel: { order: now, pieces: [] }, verdict: { kind: 'changed', order: now } }
}

/** The goods of a cancelled order are in a box, and a red screen is forgotten at the next scan. This leaves a task. */
async function noteCancelledBox(before: Bench, bench: Bench): Promise<Bench> {
  const { verdict } = bench
  if (verdict.kind !== 'cancelled' || verdict.order.needs_unpacking) return bench
  const order_id = verdict.order.id
  const box = boxesOf(before).find((one) => one.order.id === order_id)
  if (!box) return bench
  await call('packing.complete', { order_id, pieces: box.pieces, packer_id: bench.packerId })
  return { ...bench, verdict: { ...verdict, order: await call('packing.order', { order_id }) } }
}

let lastStep: Promise<void> = Promise.resolve()

/** Runs after every step before it, so that a slow lookup is never overtaken. A full parcel is sent out. */
function step(change: (bench: Bench) => Bench | Promise<Bench>, { isQuiet = false } = {}): Promise<void> {
  lastStep = lastStep.then(async () => {
    const before = useBench.getState()
    let bench = before
    try {
      bench = await change(bench)
      if (bench.verdict !== before.verdict) bench = await noteCancelledBox(before, bench)
      const { parcel, verdict } = bench
      if (parcel && !isRefused(verdict) && rules.isFull(parcel)) {
        const saving = complete(bench, parcel)
        // The last piece is shown at once, since saving may wait for an import.
        useBench.setState(bench, true)
        bench = await saving
      }
    } catch (error) {
      bench = { ...bench, verdict: { kind: 'failed', failure: toFailure(error) } }
    }
    useBench.setState(bench, true)
    const isSilenced = isQuiet && bench.verdict.kind === 'opened'
    if (bench.verdict !== before.verdict && !isSilenced) playSound(bench.verdict.kind)
    if (bench.parcel?.pieces !== before.parcel?.pieces || bench.aside !== before.aside) keepBoxes(bench)
  })
  return lastStep
}

/** News that takes back the green of the parcel that was just packed. */
const STOPS_A_PARCEL = ['cancelled', 'needs_unpacking', 'label_void'] as const
const REFRESH_INTERVAL_MS = 250
let isRefreshing = false
let isStale = false
let hasBegun = false

/** Looks beside the queue of steps, and joins it only with news, so that a scan seldom waits for this. */
async function lookForChanges(): Promise<void> {
  const { parcel, aside, verdict } = useBench.getState()
  if (verdict.kind === 'packed') {
    const order = await call('packing.order', { order_id: verdict.order.id })
    const stop = STOPS_A_PARCEL.find((obstacle) => obstacle === order.obstacle)
    if (stop)
      await step((bench) => (bench.verdict === verdict ? rules.refuseOrder(bench, order, stop) : bench))
  }
  if (parcel) {
    const order_id = parcel.order.id
    const seen = await call('packing.order', { order_id })
    const isNews = JSON.stringify({ ...parcel.order, ...seen }) !== JSON.stringify(parcel.order)
    // It is read again in its turn, because a step may have changed it meanwhile.
    if (isNews)
      await step(async (bench) => rules.refreshOrder(bench, await call('packing.order', { order_id })))
  }
  for (const box of aside) {
    const order = await call('packing.order', { order_id: box.order.id })
    if (order.obstacle === 'cancelled') await step((bench) => rules.refuseOrder(bench, order, 'cancelled'))
  }
}

export const benchActions = {
  /** Says who is packing. The first time, it takes up the boxes that were left when Sampan was closed. */
  begin(packerId: string, today: Day): void {
    const restores = !hasBegun
    hasBegun = true
    void step((bench) =>
      restores ? restoreBoxes({ ...bench, packerId, today }) : { ...bench, packerId, today },
    )
    void step(async (bench) => {
      const order_id = bench.parcel?.order.id
      return order_id ? rules.refreshOrder(bench, await call('packing.order', { order_id })) : bench
    }).then(benchActions.refresh)
  },

  scan: (scan: Scan): Promise<void> =>
    step(async (bench) => {
      const after = rules.applyScan(bench, await call('packing.lookup', scan))
      logRefusal(bench, after.verdict)
      return after
    }),

  type: (code: string): Promise<void> =>
    step(async (bench) =>
      rules.applyScan(bench, await call('packing.lookup', { readings: [code], is_typed: true }), true),
    ),

  open: (order_id: string): Promise<void> =>
    step(async (bench) => rules.openOrder(bench, await call('packing.order', { order_id }))),

  /** During an import this is asked for many times a second. */
  async refresh(): Promise<void> {
    isStale = true
    if (isRefreshing) return
    isRefreshing = true
    while (isStale) {
      isStale = false
      await lookForChanges().catch(showFailure)
      await new Promise((resolve) => setTimeout(resolve, REFRESH_INTERVAL_MS))
    }
    isRefreshing = false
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
        ...rules.setAside(bench),
        lastPacked: order,
        verdict: { kind: 'packed', order, label: is_printing ? 'printing' : 'waiting' },
      }
    }),

  takeOver: (): Promise<void> =>
    step(async (bench) => {
      const { verdict, packerId: packer_id } = bench
      if (verdict.kind !== 'claimed' || !verdict.order.holder) return bench
      const order_id = verdict.order.id
      await call('packing.takeOver', { holder_id: verdict.order.holder.id, order_ids: [order_id], packer_id })
      return rules.openOrder(bench, await call('packing.order', { order_id }))
    }),

  park: (reason: ParkReason): Promise<void> =>
    step(async (bench) => {
      const { parcel, verdict, packerId: packer_id } = bench
      if (!parcel || verdict.kind !== 'parking') return bench
      const { variation_id } = verdict.line
      await call('packing.park', { order_ids: [parcel.order.id], variation_id, reason, packer_id })
      return { ...rules.setAside(bench), verdict: { kind: 'parked', order: parcel.order } }
    }),

  askCount: (line: PackingLine): Promise<void> => step((bench) => rules.askCount(bench, line)),
  enterCount: (quantity: number, reason: OverrideReason): Promise<void> =>
    step((bench) => rules.enterCount(bench, quantity, reason)),
  askWhyParked: (line: PackingLine): Promise<void> => step((bench) => rules.askWhyParked(bench, line)),
  setAside: (): Promise<void> => step(rules.setAside),
  startOver: (): Promise<void> => step(rules.startOver),
  dismiss: (): Promise<void> => step(rules.dismiss, { isQuiet: true }),
}
