import { type PushKind, PushStatus } from '@shared/channels'
import { byId } from '@shared/collections'
import { phaseOf } from '@shared/order-status'
import { sql } from 'kysely'
import { z } from 'zod'
import { blankShipment, hasCode, saveShipments, shipmentsOf } from '../carriers/shipment-store'
import { command } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { isInShop } from '../labels/fingerprint'
import { requireOrder } from '../orders/store'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { channelOrderId } from './remote'
import type { ChannelListing, ChannelPush } from './tables'

/** What a job is to send: what waits, or else what failed, since only a retry from the activity log finds none waiting. */
export async function openPushes(
  db: Db,
  connectionId: string,
  { kind, item_id }: { kind: PushKind; item_id: string },
): Promise<(ChannelPush & { listing: ChannelListing | undefined })[]> {
  const all = await db
    .selectFrom('channel_pushes')
    .selectAll()
    .where('status', 'in', [PushStatus.Waiting, PushStatus.Failed])
    .where('connection_id', '=', connectionId)
    .where('item_id', '=', item_id)
    .where('kind', '=', kind)
    .where('is_superseded', '=', 0)
    .orderBy('id')
    .execute()
  const waiting = all.filter(({ status }) => status === PushStatus.Waiting)
  const open = waiting.length > 0 ? waiting : all
  const listings = byId(
    await forKeys(
      open.map((push) => push.subject_id),
      (ids) => db.selectFrom('channel_listings').selectAll().where('id', 'in', ids),
    ),
  )
  return open.map((push) => ({ ...push, listing: listings.get(push.subject_id) }))
}

/** The parcel that a channel's order travels in, unless the shop has called it off. */
export async function parcelOf(
  db: Db,
  connectionId: string,
  remoteId: string,
): Promise<(Pick<Order, 'carrier_name' | 'partner_id'> & { tracking: string }) | undefined> {
  const parcel = await db
    .selectFrom('channel_orders as held')
    .innerJoin('orders as own', 'own.id', 'held.order_id')
    .innerJoin('orders as parcel', (join) =>
      join.on(sql<boolean>`parcel.id = coalesce(own.merged_into_id, own.id)`),
    )
    .select(['parcel.status', 'parcel.tracking', 'parcel.carrier_name', 'parcel.partner_id'])
    .where('held.id', '=', channelOrderId(connectionId, remoteId))
    .executeTakeFirst()
  return parcel && phaseOf(parcel.status) !== 'void'
    ? { ...parcel, tracking: parcel.tracking ?? '' }
    : undefined
}

export async function wantsLabel(db: Db, connectionId: string, remoteId: string): Promise<boolean> {
  const found = await db
    .selectFrom('channel_orders as held')
    .innerJoin('orders', 'orders.id', 'held.order_id')
    .select(['held.has_label', 'orders.status'])
    .where('held.id', '=', channelOrderId(connectionId, remoteId))
    .executeTakeFirst()
  return found?.has_label === 1 && isInShop(found)
}

/** A marketplace may split an order into parcels, and a label is kept only for one that the order has. */
export const recordParcels = command({
  name: 'channels.recordParcels',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ order_id: Id, tracking_codes: z.array(Code.min(1)).max(50) }),
  async run(tx, { order_id, tracking_codes }, context) {
    for (const tracking of tracking_codes) {
      const { order } = await requireOrder(tx, order_id)
      const shipments = await shipmentsOf(tx, order)
      if (shipments.some((shipment) => hasCode(shipment, tracking))) continue
      await saveShipments(tx, context, order, [...shipments, blankShipment(order, shipments, tracking)], {
        change: { field: 'tracking', from: null, to: tracking },
      })
    }
  },
})
