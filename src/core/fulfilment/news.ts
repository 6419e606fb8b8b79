import { isShipmentState, judgeNews, type ShipmentState } from '@shared/carriers/shipment-states'
import { type FulfilmentState, isDropped, isInWarehouse, PARTNER_STATES } from '@shared/fulfilment'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { statusAfterNews } from '@shared/order-transitions'
import { z } from 'zod'
import { carrierColumns } from '../carriers/choose'
import { CLOCK_SLACK_MS, recordState } from '../carriers/record-state'
import { blankShipment, hasCode, saveShipments, shipmentsOf } from '../carriers/shipment-store'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Code, Id, text } from '../engine/fields'
import { editOrder } from '../orders/edits'
import { moveOrders } from '../orders/move'
import { requireOrder } from '../orders/store'
import type { Db } from '../tables'
import { partnerAccounts } from './accounts'
import { expectedFee, findFulfilment, fulfilmentsOf, quoteCarriage, saveFulfilment } from './store'
import type { Fulfilment } from './tables'

/** What a partner says of one order. Partners' programs are written against it, so it may only grow. */
export const PartnerNews = z.object({
  id: Id,
  state: z.enum(PARTNER_STATES),
  happened_at: z.iso.datetime({ offset: true }).nullish(),
  reference: Code.nullish(),
  tracking: Code.nullish(),
  fee: Amount.nullish(),
  note: text(500).nullish(),
})
export type PartnerNews = z.output<typeof PartnerNews>

const BEFORE_A_PARCEL: readonly FulfilmentState[] = ['failed', 'waiting', 'unsure', 'accepted', 'packing']

function movesOn({ state, state_at }: Fulfilment, next: FulfilmentState, at: number | undefined): boolean {
  if (next === 'refused') return BEFORE_A_PARCEL.includes(state)
  if (state === 'refused') return false
  if (!isShipmentState(next)) return BEFORE_A_PARCEL.slice(0, BEFORE_A_PARCEL.indexOf(next)).includes(state)
  return !isShipmentState(state) || judgeNews({ state, state_at }, next, at) === 'recorded'
}

/** Gives the order the partner's parcel, in place of one that stood in under the order's number. */
async function ensureParcel(tx: Db, context: CommandContext, row: Fulfilment): Promise<string> {
  const { order } = await requireOrder(tx, row.order_id)
  const tracking = row.tracking || order.display_id
  const shipments = await shipmentsOf(tx, order)
  if (shipments.some((shipment) => hasCode(shipment, tracking))) return tracking
  const standIn = shipments.find((shipment) => hasCode(shipment, order.display_id))
  const all = standIn
    ? shipments.map((shipment) => (shipment === standIn ? { ...shipment, tracking } : shipment))
    : [...shipments, blankShipment(order, shipments, tracking)]
  await saveShipments(tx, context, order, all, { shownCode: tracking })
  return tracking
}

/** A new tracking code for the same parcel replaces the old one, so that the order never waits for two. */
async function renameParcel(
  tx: Db,
  context: CommandContext,
  before: Fulfilment,
  tracking: string,
): Promise<void> {
  const { order } = await requireOrder(tx, before.order_id)
  const shipments = await shipmentsOf(tx, order)
  if (!before.tracking || shipments.some((shipment) => hasCode(shipment, tracking))) return
  const renamed = shipments.map((one) => (hasCode(one, before.tracking) ? { ...one, tracking } : one))
  await saveShipments(tx, context, order, renamed, { shownCode: tracking })
}

async function recordParcel(
  tx: Db,
  context: CommandContext,
  row: Fulfilment,
  state: ShipmentState,
  at?: number,
): Promise<void> {
  const tracking = await ensureParcel(tx, context, row)
  const happened_at = at === undefined ? undefined : new Date(at).toISOString()
  await recordState.run(tx, { order_id: row.order_id, tracking, state, happened_at, note: row.note }, context)
}

/** The order is the shop's to send again: without the partner's name, parcel, fee or place in the packing. */
async function release(tx: Db, context: CommandContext, before: Fulfilment): Promise<void> {
  if (before.tracking || isShipmentState(before.state)) await recordParcel(tx, context, before, 'canceled')
  const { order, items } = await requireOrder(tx, before.order_id)
  if (phaseOf(order.status) === 'out') return
  if (before.expected_fee !== null) await quoteCarriage(tx, order.id, null)
  const noCarrier = order.partner_id === before.partner_id ? await carrierColumns(tx, context.shop, {}) : {}
  const freed = await editOrder(tx, context, order, noCarrier)
  if (order.status === OrderStatus.Packing)
    await moveOrders(tx, context, [{ order: freed, items, to: OrderStatus.Confirmed }])
}

async function followOrder(
  tx: Db,
  context: CommandContext,
  before: Fulfilment,
  row: Fulfilment,
  at?: number,
): Promise<void> {
  const { state } = row
  if (isDropped(state)) return isDropped(before.state) ? undefined : release(tx, context, before)
  if (row.tracking !== before.tracking) {
    await renameParcel(tx, context, before, row.tracking)
    await ensureParcel(tx, context, row)
  }
  if (state === before.state && row.state_at === before.state_at) return
  if (isShipmentState(state)) await recordParcel(tx, context, row, state, at)
  if (!isInWarehouse(state) || state === 'accepted') return
  const { order, items } = await requireOrder(tx, row.order_id)
  if (phaseOf(order.status) === 'open')
    await moveOrders(tx, context, [{ order, items, to: statusAfterNews(order, OrderStatus.Packing) }])
}

function problemAfter(before: Fulfilment, news: PartnerNews, isUnwanted: boolean): string {
  if (news.state === 'refused') return 'partners.problems.refused'
  if (news.state === 'canceled') return before.is_recalled || isUnwanted ? '' : 'partners.problems.canceled'
  if (isUnwanted && !isInWarehouse(news.state)) return 'partners.problems.shippedAnyway'
  return before.state === 'unsure' || before.state === 'failed' ? '' : before.problem
}

async function takeNews(
  tx: Db,
  context: CommandContext,
  before: Fulfilment,
  news: PartnerNews,
): Promise<void> {
  const { order } = await requireOrder(tx, before.order_id)
  const [latest] = await fulfilmentsOf(tx, order.id)
  const isReplaced = latest?.id !== before.id
  const stated = news.happened_at ? Date.parse(news.happened_at) : undefined
  const at = stated !== undefined && stated > context.now + CLOCK_SLACK_MS ? context.now : stated
  const isMoved = movesOn(before, news.state, at)
  const isUnwanted = isReplaced || phaseOf(order.status) === 'void'
  const mayRename = isMoved || news.state === before.state || !before.tracking
  const row: Fulfilment = {
    ...before,
    reference: news.reference || before.reference,
    tracking: (mayRename && news.tracking) || before.tracking,
    fee: (isMoved || news.state === before.state ? news.fee : undefined) ?? before.fee ?? news.fee ?? null,
    ...(isMoved && {
      state: news.state,
      state_at: at ?? before.state_at,
      note: news.note ?? '',
      problem: problemAfter(before, news, isUnwanted),
      is_recalled: isInWarehouse(news.state) ? before.is_recalled : 0,
    }),
  }
  // What the shop has taken for cancelled leaves all the same: someone must hear of it.
  if (
    isDropped(before.state) &&
    !isMoved &&
    !isDropped(news.state) &&
    !isInWarehouse(news.state) &&
    before.state_at < (at ?? Infinity)
  )
    row.problem = 'partners.problems.shippedAnyway'
  await saveFulfilment(tx, order, row)
  if (!isReplaced) await followOrder(tx, context, before, row, at)
}

/** Late and repeated news changes nothing. */
export const recordNews = command({
  name: 'fulfilment.recordNews',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ connection_id: Id, news: z.array(PartnerNews).max(1000) }),
  async run(tx, { connection_id, news }, context) {
    const unknown: string[] = []
    for (const one of news) {
      const before = await findFulfilment(tx, one.id)
      if (before?.connection_id === connection_id) await takeNews(tx, context, before, one)
      else unknown.push(one.id)
    }
    return { unknown }
  },
})

/** The partner has the order as `told` marks it, and the fee follows what it now holds. */
export const recordTold = command({
  name: 'fulfilment.recordTold',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ id: Id, told: Code }),
  async run(tx, { id, told }) {
    const row = await findFulfilment(tx, id)
    if (!row || isDropped(row.state)) return { id }
    const found = await requireOrder(tx, row.order_id)
    const account = (await partnerAccounts(tx)).find((one) => one.id === row.connection_id)
    const config = account?.ffm_fee_configs.find((one) => one.service_type === row.service_type)
    const expected_fee = expectedFee(config, found) ?? row.expected_fee
    await saveFulfilment(tx, found.order, { ...row, told, expected_fee })
    if (expected_fee !== row.expected_fee) await quoteCarriage(tx, row.order_id, expected_fee)
    return { id }
  },
})

const TROUBLES = ['unsure', 'failed', 'notChanged', 'notCanceled'] as const

/** A call to the partner that came to nothing. */
export const recordTrouble = command({
  name: 'fulfilment.recordTrouble',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ id: Id, trouble: z.enum(TROUBLES), detail: z.string() }),
  async run(tx, { id, trouble, detail }, context) {
    const before = await findFulfilment(tx, id)
    if (!before || isDropped(before.state)) return { id }
    const isOfRequest = trouble === 'unsure' || trouble === 'failed'
    // Its news may have come by webhook while the answer to the call was lost.
    if (isOfRequest && !['waiting', 'unsure'].includes(before.state)) return { id }
    await saveFulfilment(tx, (await requireOrder(tx, before.order_id)).order, {
      ...before,
      state: isOfRequest ? trouble : before.state,
      is_recalled: trouble === 'notCanceled' ? 0 : before.is_recalled,
      problem: `partners.problems.${trouble}`,
      note: detail.slice(0, 500),
    })
    if (trouble === 'failed') await release(tx, context, before)
    return { id }
  },
})
