import { ChannelJob, isListingPush, LISTING_PUSHES, type ListingPush, PushStatus } from '@shared/channels'
import { byId } from '@shared/collections'
import { refusal } from '@shared/failure'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { sql } from 'kysely'
import { z } from 'zod'
import { enqueueJobs } from '../connections/outbox'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { isInShop } from '../labels/fingerprint'
import type { Db } from '../tables'
import { linkedListings } from './listed'
import {
  dueFigures,
  dueSteps,
  forgetOldPushes,
  listingPushes,
  type PushDraft,
  queuePushes,
  stepPush,
} from './pushes'
import { queueLabels } from './record-orders'
import { MessageInput } from './remote'
import { readChannels, requireChannel } from './settings'
import type { ChannelOrder, ChannelPush } from './tables'

/** So that comparing a large catalogue does not hold up the packers. */
export const COMPARED_AT_ONCE = 500

const Ids = z.array(Id).min(1).max(MAX_BULK_ORDERS)

/** Queues what is due of these listings, or without any, of the channel's orders. */
const queueDue = command({
  name: 'channels.queueDue',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ connection_id: Id, listing_ids: z.array(Id).max(COMPARED_AT_ONCE).optional() }),
  async run(tx, { connection_id, listing_ids }, context) {
    const channel = await requireChannel(tx, connection_id)
    const due = listing_ids
      ? dueFigures(tx, channel, listing_ids, context.businessDate)
      : dueSteps(tx, channel)
    await queuePushes(tx, context, await due)
    await forgetOldPushes(tx, context.now)
  },
})

const recordPushes = command({
  name: 'channels.recordPushes',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ results: z.array(z.strictObject({ id: Id, failure: MessageInput.optional() })) }),
  async run(tx, { results }, { now }) {
    const waiting = byId(
      await forKeys(
        results.map(({ id }) => id),
        (ids) =>
          tx
            .selectFrom('channel_pushes')
            .selectAll()
            .where('id', 'in', ids)
            .where('status', '!=', PushStatus.Success),
      ),
    )
    for (const { id, failure } of results) {
      const push = waiting.get(id)
      if (!push) continue
      const outcome = failure
        ? { status: PushStatus.Failed, failure: JSON.stringify(failure) }
        : { status: PushStatus.Success, failure: null }
      await tx
        .updateTable('channel_pushes')
        .set({ ...outcome, finished_at: now })
        .where('id', '=', id)
        .execute()
      if (failure || !isListingPush(push.kind)) continue
      await tx
        .updateTable('channel_listings')
        .set({ [push.kind]: push.to_value })
        .where('id', '=', push.subject_id)
        .execute()
    }
  },
})

async function currentFigures(
  db: Db,
  { businessDate: day }: CommandContext,
  kinds: readonly ListingPush[],
  listingIds: readonly string[],
): Promise<PushDraft[]> {
  const drafts: PushDraft[][] = []
  for (const channel of await readChannels(db)) {
    const listings = await linkedListings(db, channel.id, listingIds)
    drafts.push(await listingPushes(db, channel, listings, { day, kinds, isAll: true }))
  }
  return drafts.flat()
}

/** Sends the shop's figures now, whether or not the channel is set to get them by itself. */
const sendListings = command({
  name: 'channels.sendListings',
  kind: 'online',
  needs: Can.ManageChannels,
  input: z.strictObject({ listing_ids: Ids, kind: z.enum(LISTING_PUSHES) }),
  async run(tx, { listing_ids, kind }, context) {
    const drafts = await currentFigures(tx, context, [kind], listing_ids)
    if (drafts.length === 0) throw refusal('channels.errors.nothingToSend')
    await queuePushes(tx, context, drafts)
    return { count: drafts.length }
  },
})

type HeldOrder = ChannelOrder & { status: number; tracking: string | null }

function heldOrders(
  db: Db,
  column: 'held.id' | 'held.order_id',
  keys: readonly string[],
): Promise<HeldOrder[]> {
  return forKeys(keys, (ids) =>
    db
      .selectFrom('channel_orders as held')
      .innerJoin('orders', 'orders.id', 'held.order_id')
      .innerJoin('connections', 'connections.id', 'held.connection_id')
      .selectAll('held')
      .select(['orders.status', 'orders.tracking'])
      .where(column, 'in', ids),
  )
}

/** Stock and prices are sent as they are now, not as they were. */
const retryPushes = command({
  name: 'channels.retryPushes',
  kind: 'online',
  needs: Can.ManageChannels,
  input: z.strictObject({ ids: Ids }),
  async run(tx, input, context) {
    const failed = await forKeys(input.ids, (ids) =>
      tx
        .selectFrom('channel_pushes')
        .selectAll()
        .where('id', 'in', ids)
        .where('status', '=', PushStatus.Failed)
        .where('is_superseded', '=', 0),
    )
    const drafts: PushDraft[][] = []
    for (const [kind, pushes] of Map.groupBy(failed, (push: ChannelPush) => push.kind)) {
      const subjects = pushes.map((push) => push.subject_id)
      if (isListingPush(kind)) drafts.push(await currentFigures(tx, context, [kind], subjects))
      else drafts.push((await heldOrders(tx, 'held.id', subjects)).map((order) => stepPush(order, kind)))
    }
    const count = drafts.flat().length
    if (count === 0) throw refusal('channels.errors.nothingToSend')
    await queuePushes(tx, context, drafts.flat())
    return { count }
  },
})

/** Has the marketplace book these orders' parcels, and fetches the labels of those that are booked already. */
const arrange = command({
  name: 'channels.arrange',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_ids: Ids }),
  async run(tx, { order_ids }, context) {
    const orders = (await heldOrders(tx, 'held.order_id', order_ids)).filter(isInShop)
    const unbooked = orders.filter(({ step }) => step === 'arrange')
    const booked = orders.filter(({ has_label }) => has_label)
    const count = unbooked.length + booked.length
    if (count === 0) throw refusal('channels.errors.nothingToArrange')
    await queuePushes(
      tx,
      context,
      unbooked.map((order) => stepPush(order, 'arrange')),
    )
    await queueLabels(tx, context, booked)
    return { count }
  },
})

/** Fetches one order anew and clears its warnings, or else all that could not be taken. */
const readAgain = command({
  name: 'channels.readAgain',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id.optional() }),
  async run(tx, { id }, context) {
    const orders = await tx
      .selectFrom('channel_orders as held')
      .innerJoin('connections', 'connections.id', 'held.connection_id')
      .selectAll('held')
      .where((row) => (id ? row('held.id', '=', id) : row('held.is_rejected', '=', 1)))
      .limit(MAX_BULK_ORDERS)
      .execute()
    const messages = sql<string>`case when is_rejected = 1 then messages else '[]' end`
    await forKeys(
      orders.map((order) => order.id),
      (ids) => tx.updateTable('channel_orders').set({ digest: '', messages }).where('id', 'in', ids),
    )
    const jobs = orders.map(({ connection_id, remote_id, custom_id }) => ({
      connection_id,
      type: ChannelJob.ReadOrder,
      key: `again ${remote_id}`,
      subject: custom_id,
      payload: { remote_id },
      whenKnown: 'again' as const,
    }))
    await enqueueJobs(tx, context, jobs)
    return { count: jobs.length }
  },
})

export const pushCommands = [queueDue, recordPushes, sendListings, retryPushes, arrange, readAgain]
