import { unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { HandoverStatus } from '@shared/handover'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { MAX_SCAN_LENGTH } from '@shared/scanning/scan'
import { CanThere } from '@shared/warehouse-permissions'
import { z } from 'zod'
import { requireThere } from '../access/require-there'
import { hasCode, shipmentsOf } from '../carriers/shipment-store'
import { type CommandContext, stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { hasUnprintedWaybill, hasVoidLabel, judgeLabelScan } from '../labels/store'
import { findByReference, requireOrder } from '../orders/store'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { boxCodes, goesWith, type Hindrance, hindranceTo } from './rules'
import { handoverForFact } from './store'
import type { Handover, HandoverBox } from './tables'

/**
 * `added`: a recount found a box that was not on the list, and put it there. `needs_waybill`: the order's number
 * does not say which of its waybills this box bears.
 */
export type ScanOutcome =
  | 'accepted'
  | 'recounted'
  | 'added'
  | 'repeated'
  | 'elsewhere'
  | 'needs_waybill'
  | 'waybill_unprinted'
  | 'label_old'
  | 'label_unsure'
  | 'waybill_cancelled'
  | 'unknown'
  | 'ambiguous'
  | Hindrance

const ON_THE_LIST: readonly ScanOutcome[] = ['accepted', 'recounted', 'added', 'repeated']

interface Judgement {
  outcome: ScanOutcome
  /** The carrier of the box, which a refusal names. */
  carrier_name?: string
  other_number?: string
  /** How many of the order's boxes are now counted, and how many it has. */
  box?: number
  boxes?: number
}

export interface ScanResult extends Judgement {
  code: string
  order?: Pick<Order, 'id' | 'display_id' | 'status' | 'bill_full_name'>
  /** The boxes on the handover; in a recount, those scanned again. */
  count: number
}

/** A code that a cancelled order once had belongs to the order that is still going. */
function likeliest(orders: readonly Order[]): readonly Order[] {
  const packed = orders.filter((order) => order.status === OrderStatus.AwaitingPickup)
  const standing = orders.filter((order) => phaseOf(order.status) !== 'void')
  return [packed, standing].find((some) => some.length > 0) ?? orders
}

/** An order that is packed again is free of the handovers that it left on before. */
function handoverOf(db: Db, order: Order): Promise<Pick<Handover, 'id' | 'display_id'> | undefined> {
  const { Waiting, Shipping, Completed } = HandoverStatus
  return db
    .selectFrom('handover_boxes')
    .innerJoin('handovers', 'handovers.id', 'handover_id')
    .select(['handovers.id', 'display_id'])
    .where('order_id', '=', order.id)
    .where(
      'status',
      'in',
      order.status === OrderStatus.AwaitingPickup ? [Waiting] : [Waiting, Shipping, Completed],
    )
    .orderBy('handovers.at', 'desc')
    .executeTakeFirst()
}

async function recount(tx: Db, listed: readonly HandoverBox[], box: HandoverBox): Promise<Judgement> {
  await tx.updateTable('handover_boxes').set({ recount: 'seen' }).where('id', '=', box.id).execute()
  return { outcome: 'recounted', box: listed.filter((one) => one.recount).length + 1, boxes: listed.length }
}

async function judge(
  tx: Db,
  context: CommandContext,
  handover: Handover,
  { order, code, is_typed }: { order: Order; code: string; is_typed: boolean },
): Promise<Judgement> {
  const listed = await tx
    .selectFrom('handover_boxes')
    .selectAll()
    .where('order_id', '=', order.id)
    .where('handover_id', '=', handover.id)
    .orderBy('id')
    .execute()
  const found = await requireOrder(tx, order.id)
  const hindrance = hindranceTo(order, handover, await hasVoidLabel(tx, found))
  if (hindrance && hindrance !== 'already_left')
    return { outcome: hindrance, carrier_name: order.carrier_name }
  const other_number = listed.length === 0 ? (await handoverOf(tx, order))?.display_id : undefined
  if (other_number) return { outcome: 'elsewhere', other_number }
  if (hindrance && listed.length === 0) return { outcome: hindrance }

  const shipments = await shipmentsOf(tx, order)
  const named = shipments.find((shipment) => hasCode(shipment, code))
  if (named?.state === 'canceled') return { outcome: 'waybill_cancelled' }
  if (named && !goesWith(named, handover))
    return { outcome: 'other_carrier', carrier_name: named.carrier_name }
  if (!is_typed && listed.length === 0 && (await hasUnprintedWaybill(tx, found)))
    return { outcome: 'waybill_unprinted' }
  const codes = boxCodes(order, shipments, handover)
  if (!named && unique(codes).length > 1) return { outcome: 'needs_waybill', boxes: codes.length }

  const label = is_typed ? 'good' : await judgeLabelScan(tx, found, code)
  if (label === 'old') return { outcome: 'label_old' }
  if (label === 'unsure' && unique(codes).length === 1) return { outcome: 'label_unsure' }

  const tracking = named?.tracking ?? codes[0] ?? null
  // A box that was scanned before its order had a waybill is the box that now has one.
  const alike = listed.filter(
    (box) => hasCode(box, tracking) || (box.tracking === null && tracking === codes[0]),
  )
  const unseen = handover.is_recounting ? alike.find((box) => !box.recount) : undefined
  if (unseen) return recount(tx, listed, unseen)
  if (alike.length >= codes.filter((one) => one === tracking).length) return { outcome: 'repeated' }

  await handoverForFact(tx, context, handover.id, HandoverStatus.Waiting)
  await insertRows(tx, 'handover_boxes', [
    {
      id: context.newId(),
      handover_id: handover.id,
      order_id: order.id,
      tracking,
      cod: order.cod,
      recount: handover.is_recounting ? 'added' : null,
      ...stamp(context),
    },
  ])
  return {
    outcome: handover.is_recounting ? 'added' : 'accepted',
    box: listed.length + 1,
    boxes: codes.length,
  }
}

async function countOn(db: Db, handover: Handover): Promise<number> {
  const { count } = await db
    .selectFrom('handover_boxes')
    .select((row) => row.fn.count<number>(handover.is_recounting ? 'recount' : 'id').as('count'))
    .where('handover_id', '=', handover.id)
    .executeTakeFirstOrThrow()
  return count
}

/** Puts one box on a handover, or in a recount ticks it off. A box that may not go changes nothing. */
export const scanParcel = command({
  name: 'handovers.scan',
  kind: 'fact',
  setbacks: ({ outcome, code }: ScanResult) =>
    ON_THE_LIST.includes(outcome) ? [] : [{ message_code: 'sync.flags.notListed', params: { code } }],
  needs: Can.ManageOrders,
  input: z.strictObject({
    handover_id: Id,
    code: text(MAX_SCAN_LENGTH).min(1),
    /** A typed code says nothing of which label is on the box. */
    is_typed: z.boolean().default(false),
  }),
  async run(tx, { handover_id, code, is_typed }, context): Promise<ScanResult> {
    const handover = await handoverForFact(
      tx,
      context,
      handover_id,
      HandoverStatus.Waiting,
      HandoverStatus.Shipping,
    )
    const [order, ...others] = likeliest(await findByReference(tx, code))
    if (!order || others.length > 0)
      return { outcome: order ? 'ambiguous' : 'unknown', code, count: await countOn(tx, handover) }
    await requireThere(tx, context.actor, order.warehouse_id, CanThere.UpdateOrders)
    const judgement = await judge(tx, context, handover, { order, code, is_typed })
    const { id, display_id, status, bill_full_name } = order
    return {
      ...judgement,
      code,
      order: { id, display_id, status, bill_full_name },
      count: await countOn(tx, handover),
    }
  },
})

/** With no handover open: the carrier of a scanned parcel, and the last handover that it was on. */
export const handoverForCode = query({
  name: 'handovers.forCode',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['orders', 'handover_boxes'],
  input: z.strictObject({ code: text(MAX_SCAN_LENGTH).min(1) }),
  async run(db, { code }) {
    const [order, ...others] = likeliest(await findByReference(db, code))
    if (!order || others.length > 0)
      throw refusal(order ? 'handover.advice.ambiguous' : 'handover.advice.unknown', { code })
    const { partner_id, carrier_name } = order
    const is_packed = order.status === OrderStatus.AwaitingPickup
    return { id: (await handoverOf(db, order))?.id, is_packed, partner_id, carrier_name }
  },
})
