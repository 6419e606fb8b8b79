import { sum } from '@shared/arithmetic'
import { present, unique } from '@shared/collections'
import { HandoverStatus } from '@shared/handover'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Code, Id, NoInput, page } from '../engine/fields'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { type Problem, parcelsOn } from './parcels'
import { type Carried, carrierKey, isCollected } from './rules'
import { requireHandover } from './store'

const UNSCANNED_LISTED = 50

export interface ParcelRow extends Pick<Order, 'id' | 'display_id' | 'status' | 'bill_full_name' | 'cod'> {
  trackings: string[]
  boxes: number
  wanted_boxes: number
  problem: Problem | null
  /** Its boxes that the recount under way has not met. */
  unseen: number
  is_added: boolean
}

type Unscanned = Carried & Pick<Order, 'id' | 'display_id' | 'bill_full_name' | 'tracking'>

/** Packed orders that are on no waiting handover, oldest first. */
async function unscannedOrders(db: Db): Promise<Unscanned[]> {
  const scanned = db
    .selectFrom('handover_boxes')
    .innerJoin('handovers', 'handovers.id', 'handover_id')
    .select('order_id')
    .where('handovers.status', '=', HandoverStatus.Waiting)
  const packed = await db
    .selectFrom('orders')
    .select([
      'id',
      'display_id',
      'bill_full_name',
      'tracking',
      'partner_id',
      'carrier_name',
      'received_at_shop',
    ])
    .where('status', '=', OrderStatus.AwaitingPickup)
    .where('is_history', '=', 0)
    .where('id', 'not in', scanned)
    .orderBy('status_changed_at')
    .orderBy('display_id')
    .execute()
  return packed.filter((order) => !isCollected(order))
}

export const handoverDetail = query({
  name: 'handovers.detail',
  needs: Can.ManageOrders,
  reads: ['handovers', 'handover_boxes', 'orders', 'shipments', 'order_labels'],
  input: z.strictObject({ handover_id: Id }),
  async run(db, { handover_id }) {
    const handover = await requireHandover(db, handover_id)
    const isWaiting = handover.status === HandoverStatus.Waiting
    const parcels = (await parcelsOn(db, handover)).map(
      ({ order, boxes, wanted_boxes, problem }): ParcelRow => ({
        id: order.id,
        display_id: order.display_id,
        status: order.status,
        bill_full_name: order.bill_full_name,
        cod: isWaiting ? order.cod : present(boxes[0]).cod,
        trackings: unique(boxes.flatMap((box) => box.tracking ?? [])),
        boxes: boxes.length,
        wanted_boxes,
        problem,
        unseen: handover.is_recounting ? boxes.filter((box) => !box.recount).length : 0,
        is_added: boxes.some((box) => box.recount === 'added'),
      }),
    )
    const unscanned = (isWaiting ? await unscannedOrders(db) : []).filter(
      (order) => carrierKey(order) === carrierKey(handover),
    )
    const closer = await db
      .selectFrom('users')
      .select('name')
      .where('id', '=', handover.closed_by ?? '')
      .executeTakeFirst()
    return {
      ...handover,
      closed_by_name: closer?.name ?? null,
      parcels,
      boxes: sum(parcels, (parcel) => parcel.boxes),
      unseen: sum(parcels, (parcel) => parcel.unseen),
      cod: sum(parcels, (parcel) => parcel.cod),
      unscanned_count: unscanned.length,
      unscanned: unscanned.slice(0, UNSCANNED_LISTED),
    }
  },
})

/** The carriers that have a handover under way, or packed orders waiting for one. */
export const pickups = query({
  name: 'handovers.pickups',
  needs: Can.ManageOrders,
  reads: ['handovers', 'handover_boxes', 'orders'],
  input: NoInput,
  async run(db) {
    const waiting = await db
      .selectFrom('handovers')
      .selectAll()
      .where('status', '=', HandoverStatus.Waiting)
      .orderBy('at')
      .execute()
    const unscanned = Map.groupBy(await unscannedOrders(db), carrierKey)
    const carriers = Map.groupBy<number | string, Carried>(
      [...waiting, ...[...unscanned.values()].flat()],
      carrierKey,
    )
    return [...carriers].map(([key, [first]]) => ({
      partner_id: present(first).partner_id,
      carrier_name: present(first).carrier_name,
      is_started: waiting.some((handover) => carrierKey(handover) === key),
      unscanned: unscanned.get(key)?.length ?? 0,
    }))
  },
})

/** Newest first. */
export const handoversPage = query({
  name: 'handovers.page',
  needs: Can.ManageOrders,
  reads: ['handovers', 'handover_boxes'],
  input: z.strictObject({ status: z.enum(HandoverStatus).optional(), ...page }),
  async run(db, { status, offset, limit }) {
    const all = db.selectFrom('handovers')
    const chosen = status === undefined ? all : all.where('status', '=', status)
    const { total } = await chosen
      .select((row) => row.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow()
    const rows = await chosen
      .selectAll()
      .select((row) =>
        row
          .selectFrom('handover_boxes')
          .select((box) => box.fn.countAll<number>().as('count'))
          .whereRef('handover_id', '=', 'handovers.id')
          .as('boxes'),
      )
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .offset(offset)
      .limit(limit)
      .execute()
    return { rows, total }
  },
})

/** The handover whose sheet was scanned. */
export const findHandover = query({
  name: 'handovers.find',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['handovers'],
  input: z.strictObject({ number: Code }),
  async run(db, { number }) {
    return (
      (await db.selectFrom('handovers').select('id').where('display_id', '=', number).executeTakeFirst()) ??
      null
    )
  },
})

export const handoversOfOrder = query({
  name: 'handovers.ofOrder',
  needs: Can.ManageOrders,
  reads: ['handovers', 'handover_boxes'],
  input: z.strictObject({ order_id: Id }),
  run: (db, { order_id }) =>
    db
      .selectFrom('handovers')
      .selectAll()
      .where(
        'id',
        'in',
        db.selectFrom('handover_boxes').select('handover_id').where('order_id', '=', order_id),
      )
      .where('status', '!=', HandoverStatus.Canceled)
      .orderBy('at')
      .execute(),
})
