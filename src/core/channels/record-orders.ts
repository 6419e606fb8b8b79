import { ChannelJob } from '@shared/channels'
import { byId, present } from '@shared/collections'
import type { Message } from '@shared/failure'
import { z } from 'zod'
import { enqueueJobs } from '../connections/outbox'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { alignOrders, type Readable } from './align'
import { doubtStock } from './record-listings'
import { channelListingId, channelOrderId, digestOf, RemoteOrder } from './remote'
import { type ChannelSettings, requireChannel } from './settings'
import type { ChannelOrder } from './tables'
import { type TakenOrder, takeOutsideOrders } from './take-in'

export async function knownOrders(
  db: Db,
  connectionId: string,
  orders: readonly Pick<RemoteOrder, 'remote_id'>[],
): Promise<Map<string, ChannelOrder>> {
  const rows = await forKeys(
    orders.map(({ remote_id }) => channelOrderId(connectionId, remote_id)),
    (ids) => db.selectFrom('channel_orders').selectAll().where('id', 'in', ids),
  )
  return new Map(rows.map((row) => [row.remote_id, row]))
}

function rejected(problem: Message | undefined): TakenOrder {
  return { order_id: null, verdict: 'rejected', messages: [problem ?? { message_code: 'errors.invalid' }] }
}

/** By `remote_id`. */
async function takeAll(
  tx: Db,
  context: CommandContext,
  channel: ChannelSettings,
  orders: readonly RemoteOrder[],
): Promise<Map<string, TakenOrder>> {
  const taken = new Map(orders.map(({ remote_id, problem }) => [remote_id, rejected(problem)]))
  const readable = orders.filter((one): one is Readable => one.order !== undefined)
  const aligned = (await alignOrders(tx, channel, readable)).map((one, index) => ({
    ...one,
    remote_id: present(readable[index]).remote_id,
  }))
  for (const { remote_id, problem } of aligned) if (problem) taken.set(remote_id, rejected(problem))
  const clear = aligned.filter(({ problem }) => !problem)
  const listedAs = { source: channel.source, account: channel.account }
  for (const [isHistory, some] of Map.groupBy(clear, (one) => one.is_history)) {
    const outside = some.map(({ order }) => order)
    const results = await takeOutsideOrders(tx, context, outside, channel.warehouse_id, {
      isHistory,
      listedAs,
    })
    for (const [index, { remote_id }] of some.entries()) taken.set(remote_id, present(results[index]))
  }
  return taken
}

function rowOf(
  connection_id: string,
  remote: RemoteOrder,
  taken: TakenOrder,
  known?: ChannelOrder,
): ChannelOrder {
  const { remote_id, custom_id, remote_status, updated_at } = remote
  const isOurs = taken.verdict !== 'rejected' && !remote.is_stocked_elsewhere
  // A warning is given once, when the channel changes what it is about, and staff may not have seen it yet.
  const keepsWarnings = known && !known.is_rejected && taken.messages.length === 0
  return {
    id: channelOrderId(connection_id, remote_id),
    ...{ connection_id, remote_id, custom_id, remote_status, updated_at },
    order_id: taken.order_id ?? known?.order_id ?? null,
    step: isOurs ? remote.step : null,
    has_label: Number(isOurs && remote.has_label),
    digest: digestOf(remote),
    is_rejected: Number(taken.verdict === 'rejected'),
    messages: keepsWarnings ? known.messages : JSON.stringify(taken.messages),
  }
}

export function queueLabels(
  tx: Db,
  context: CommandContext,
  rows: readonly ChannelOrder[],
): Promise<unknown> {
  const jobs = rows.map(({ connection_id, remote_id, custom_id, order_id }) => ({
    connection_id,
    type: ChannelJob.FetchLabel,
    key: remote_id,
    subject: custom_id,
    subject_id: present(order_id),
    payload: { remote_id, order_id },
    whenKnown: 'again' as const,
  }))
  return enqueueJobs(tx, context, jobs)
}

/** Takes in what a channel says of some orders. Saying it again, or saying something older, changes nothing. */
export const recordOrders = command({
  name: 'channels.recordOrders',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ connection_id: Id, orders: z.array(RemoteOrder) }),
  async run(tx, { connection_id, ...input }, context) {
    const channel = await requireChannel(tx, connection_id)
    const known = await knownOrders(tx, connection_id, input.orders)
    const latest = byId(input.orders.map((one) => ({ id: one.remote_id, one })))
    const orders = [...latest.values()]
      .map(({ one }) => one)
      .filter(
        ({ remote_id, updated_at, problem }) =>
          problem || updated_at >= (known.get(remote_id)?.updated_at ?? 0),
      )
    const taken = await takeAll(tx, context, channel, orders)
    const all = orders.map((remote) => {
      const before = known.get(remote.remote_id)
      const outcome = present(taken.get(remote.remote_id))
      return { remote, before, outcome, row: rowOf(connection_id, remote, outcome, before) }
    })
    await saveRows(
      tx,
      'channel_orders',
      all.map(({ row }) => row),
      ['connection_id', 'remote_id'],
    )

    const changed = all.filter(({ outcome }) => ['created', 'updated'].includes(outcome.verdict))
    const sold = new Set(changed.flatMap(({ remote }) => remote.listing_ids.flatMap((id) => id ?? [])))
    await doubtStock(
      tx,
      [...sold].map((id) => channelListingId(connection_id, id)),
    )
    // A changed order may have a new label, and its old one is void.
    const labelled = all.filter(
      ({ row, before, outcome }) =>
        row.has_label && row.order_id && (!before?.has_label || outcome.verdict === 'updated'),
    )
    await queueLabels(
      tx,
      context,
      labelled.map(({ row }) => row),
    )
    return { changed: changed.length, rejected: all.filter(({ row }) => row.is_rejected).length }
  },
})
