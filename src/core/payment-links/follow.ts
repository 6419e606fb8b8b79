import { phaseOf } from '@shared/order-status'
import { enqueueJobs } from '../connections/outbox'
import type { CommandContext } from '../engine/context'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { postPayment } from './posting'
import { jobFor, LinkJob, updateLink } from './store'
import type { PaymentLink } from './tables'

const unpostedLinks = prepared((db, orderId: string) =>
  db
    .selectFrom('payment_links')
    .selectAll()
    .where('order_id', '=', orderId)
    .where('is_posted', '=', 0)
    .orderBy('id'),
)

/** Stops offering links, and asks their services to close them. */
export async function withdrawLinks(
  tx: Db,
  context: CommandContext,
  links: readonly PaymentLink[],
): Promise<void> {
  const open = links.filter(({ state }) => state === 'open')
  for (const { id } of open) await updateLink(tx, id, { state: 'withdrawn' })
  await enqueueJobs(
    tx,
    context,
    open.map((link) => jobFor(link, LinkJob.Close)),
  )
}

/** A finished sale takes up the links that were paid for it, and needs no other. */
export async function settleLinksOfSale(tx: Db, context: CommandContext, orderId: string): Promise<void> {
  const links = await unpostedLinks(tx, orderId).execute()
  for (const link of links) if (link.state === 'paid') await postPayment(tx, context, link)
  await withdrawLinks(tx, context, links)
}

export async function withdrawLinksOfVoided(
  tx: Db,
  context: CommandContext,
  changes: readonly { order_id: string; from_status: number | null; to_status: number }[],
): Promise<void> {
  const voided = changes.filter(
    ({ from_status, to_status }) => from_status !== null && phaseOf(to_status) === 'void',
  )
  const links = await forKeys(
    voided.map(({ order_id }) => order_id),
    (ids) => tx.selectFrom('payment_links').selectAll().where('order_id', 'in', ids).orderBy('id'),
  )
  await withdrawLinks(tx, context, links)
}
