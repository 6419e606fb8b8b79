import { fullName } from '@shared/catalog/full-name'
import {
  ChannelJob,
  isListingPush,
  type ListingPush,
  ORDER_STEPS,
  type OrderStep,
  PushStatus,
  statusesForStep,
} from '@shared/channels'
import { present } from '@shared/collections'
import { DAY_MS, type Day } from '@shared/dates'
import { searchText } from '@shared/search'
import { sql } from 'kysely'
import { enqueueJobs } from '../connections/outbox'
import type { CommandContext } from '../engine/context'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'
import { type LinkedListing, linkedListings, offersFor, priceToSend, stockToSend } from './listed'
import type { ChannelSettings } from './settings'
import type { ChannelListing, ChannelOrder, ChannelPush } from './tables'

const KEPT_DAYS = 30

export type PushDraft = Pick<
  ChannelPush,
  'connection_id' | 'kind' | 'subject_id' | 'item_id' | 'name' | 'code' | 'from_value' | 'to_value'
>

export function listingPush(listing: ChannelListing, kind: ListingPush, to_value: number): PushDraft {
  const { connection_id, id, item_id, sku, name, variation_name } = listing
  return {
    ...{ connection_id, kind, subject_id: id, item_id, to_value },
    name: fullName({ product_name: name, name: variation_name }),
    code: sku,
    from_value: listing[kind],
  }
}

export function stepPush(
  order: Pick<ChannelOrder, 'id' | 'connection_id' | 'remote_id' | 'custom_id'> & { tracking: string | null },
  kind: OrderStep,
): PushDraft {
  return {
    connection_id: order.connection_id,
    kind,
    subject_id: order.id,
    item_id: order.remote_id,
    name: order.custom_id,
    code: order.tracking ?? '',
    from_value: null,
    to_value: null,
  }
}

/** What brings these listings to the shop's figures. With `isAll`, also those that should be right already. */
export async function listingPushes(
  db: Db,
  channel: ChannelSettings,
  listings: readonly LinkedListing[],
  { day, kinds, isAll = false }: { day: Day; kinds: readonly ListingPush[]; isAll?: boolean },
): Promise<PushDraft[]> {
  const offers = await offersFor(db, channel, listings, day)
  return listings.flatMap((listing) =>
    kinds.flatMap((kind) => {
      const offer = present(offers.get(listing.id))
      const value = kind === 'stock' ? stockToSend(offer) : priceToSend(offer)
      const isDue = value !== null && (isAll || value !== listing[`asked_${kind}`])
      return isDue ? listingPush(listing, kind, value) : []
    }),
  )
}

/** An order that was merged into another travels in that one's parcel. A step is queued once: a failure waits for a person. */
async function stepPushes(db: Db, channel: ChannelSettings, step: OrderStep): Promise<PushDraft[]> {
  const due = await db
    .selectFrom('channel_orders as held')
    .innerJoin('orders as own', 'own.id', 'held.order_id')
    .innerJoin('orders as parcel', (join) =>
      join.on(sql<boolean>`parcel.id = coalesce(own.merged_into_id, own.id)`),
    )
    .select(['held.id', 'held.connection_id', 'held.remote_id', 'held.custom_id', 'parcel.tracking'])
    .where('held.connection_id', '=', channel.id)
    .where('held.step', '=', step)
    .where('parcel.status', 'in', statusesForStep(step, channel.arranges_at_once))
    .where('parcel.is_history', '=', 0)
    .where((row) =>
      row.or([row('parcel.is_short', '=', 0), row('parcel.status', 'in', statusesForStep(step, false))]),
    )
    .where(
      sql<boolean>`not exists (select 1 from channel_pushes where subject_id = held.id and kind = ${step})`,
    )
    .orderBy('held.id')
    .execute()
  return due.map((order) => stepPush(order, step))
}

// What a channel has yet to be told is worked out by comparing, not from events. So no way of changing stock, a
// price or an order can forget it, and placing an order costs nothing more.

export async function dueSteps(db: Db, channel: ChannelSettings): Promise<PushDraft[]> {
  const drafts: PushDraft[][] = []
  for (const step of channel.sends_fulfilment ? ORDER_STEPS : [])
    drafts.push(await stepPushes(db, channel, step))
  return drafts.flat()
}

export async function dueFigures(
  db: Db,
  channel: ChannelSettings,
  listingIds: readonly string[],
  day: Day,
): Promise<PushDraft[]> {
  return listingPushes(db, channel, await linkedListings(db, channel.id, listingIds), {
    day,
    kinds: channel.sends,
  })
}

/** A newer figure takes the place of one that still waits. */
async function supersede(tx: Db, drafts: readonly PushDraft[]): Promise<void> {
  for (const [kind, ofKind] of Map.groupBy(drafts, (draft) => draft.kind)) {
    const subjects = ofKind.map((draft) => draft.subject_id)
    await forKeys(subjects, (ids) =>
      tx
        .deleteFrom('channel_pushes')
        .where('subject_id', 'in', ids)
        .where('kind', '=', kind)
        .where('status', '=', PushStatus.Waiting),
    )
    await forKeys(subjects, (ids) =>
      tx
        .updateTable('channel_pushes')
        .set({ is_superseded: 1 })
        .where('subject_id', 'in', ids)
        .where('kind', '=', kind)
        .where('status', '=', PushStatus.Failed),
    )
    if (!isListingPush(kind)) continue
    for (const [value, same] of Map.groupBy(ofKind, (draft) => draft.to_value)) {
      await forKeys(
        same.map((draft) => draft.subject_id),
        (ids) =>
          tx
            .updateTable('channel_listings')
            .set({ [`asked_${kind}`]: value })
            .where('id', 'in', ids),
      )
    }
  }
}

export async function queuePushes(
  tx: Db,
  context: CommandContext,
  drafts: readonly PushDraft[],
): Promise<void> {
  await supersede(tx, drafts)
  const rows = drafts.map(
    (draft): ChannelPush => ({
      id: context.newId(),
      ...draft,
      status: PushStatus.Waiting,
      failure: null,
      is_superseded: 0,
      inserted_at: context.now,
      finished_at: null,
      search_text: searchText([draft.name, draft.code]),
    }),
  )
  await insertRows(tx, 'channel_pushes', rows)
  const jobs = drafts.map(({ connection_id, kind, item_id, name }) => ({
    connection_id,
    type: isListingPush(kind) ? ChannelJob.PushListings : ChannelJob.TakeStep,
    key: `${kind} ${item_id}`,
    subject: name,
    payload: { kind, item_id },
    whenKnown: 'again' as const,
  }))
  await enqueueJobs(tx, context, [...new Map(jobs.map((job) => [job.connection_id + job.key, job])).values()])
}

export async function forgetOldPushes(tx: Db, now: number): Promise<void> {
  await tx
    .deleteFrom('channel_pushes')
    .where('inserted_at', '<', now - KEPT_DAYS * DAY_MS)
    .where((row) =>
      row.or([
        row('status', '!=', PushStatus.Waiting),
        row('connection_id', 'not in', tx.selectFrom('connections').select('id')),
      ]),
    )
    .execute()
}
