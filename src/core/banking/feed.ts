import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { addDays, businessDate, type Day } from '@shared/dates'
import type { Tender } from '@shared/payments/tenders'
import { z } from 'zod'
import { enqueueJobs } from '../connections/outbox'
import { activeConnections, requireConnection } from '../connections/store'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { forKeys, insertRows } from '../engine/rows'
import { requireAccount } from '../money/accounts'
import { PAID_BY_CODE } from '../money/code-accounts'
import type { Db } from '../tables'
import { knownToFeed } from './fed-lines'
import { BankLineDocument, planLines, storeLines } from './import-statement'
import { linkTyped, requireStandings } from './pay-orders'
import { typedFor } from './standing'
import { saveAccounting } from './store'
import type { BankLine } from './tables'

export const MATCH_SALE_JOB = 'feeds.matchSale'

const FedLine = BankLineDocument.extend({ remote_id: text(100).min(1) })
export type FedLine = z.output<typeof FedLine>

function fedIdOf(service: string, { remote_id }: Pick<FedLine, 'remote_id'>): string {
  return naturalId('fed line', service, remote_id)
}

/** A line stays known after its statement is removed, so that the feed does not bring it back. */
export async function unseenLines(db: Db, service: string, lines: readonly FedLine[]): Promise<FedLine[]> {
  const unseen = new Map(lines.map((line) => [fedIdOf(service, line), line]))
  const seen = await forKeys([...unseen.keys()], (ids) =>
    db.selectFrom('fed_lines').select('id').where('id', 'in', ids),
  )
  for (const { id } of seen) unseen.delete(id)
  return [...unseen.values()]
}

/** Takes a feed's lines, oldest first, as a statement's are taken. */
const recordFeed = command({
  name: 'bank.recordFeed',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ connection_id: Id, lines: z.array(FedLine).max(1000) }),
  async run(tx, { connection_id, lines: given }, context) {
    const { service, name, settings } = await requireConnection(tx, connection_id, 'feed')
    const { id: account_id } = await requireAccount(tx, settings.account_id ?? '')
    const unseen = await unseenLines(tx, service, given)
    const said = unseen.map(({ remote_id: _, ...line }) => line)
    const known = await knownToFeed(tx, service, account_id, said)
    const planned = await planLines(tx, context.shop, account_id, said, known)
    const ids = await storeLines(tx, context, { account_id, name }, planned)
    const fed = unseen.map((line, index) => ({
      id: fedIdOf(service, line),
      service,
      line_id: present(ids[index]),
    }))
    await insertRows(tx, 'fed_lines', fed)
    return { count: known.filter((line) => !line).length }
  },
})

/** The credits of the last two days that wait, and whose memo has a sale's number. */
async function creditsFor(db: Db, number: string, today: Day): Promise<BankLine[]> {
  const lines = await db
    .selectFrom('bank_lines')
    .selectAll()
    .where('day', '>=', addDays(today, -1))
    .where('amount', '>', 0)
    .where('way', 'is', null)
    .where('memo', 'like', `%${number}%`)
    .orderBy('sequence')
    .execute()
  // Inside a longer number, it is somebody's account or the bank's own.
  return lines.filter(({ memo }) => memo.match(/\d+/g)?.includes(number))
}

/** All that a cashier learns of the bank account: how much has come in for the sale in hand. */
export async function receivedForSale(
  db: Db,
  number: string,
  now: number,
  timezone: string,
): Promise<number> {
  return sum(await creditsFor(db, number, businessDate(now, timezone)), (line) => line.amount)
}

/** A transfer at the counter reaches the bank before its sale is an order, so it is linked afterwards. */
const linkSale = command({
  name: 'bank.linkSale',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ order_id: Id }),
  async run(tx, { order_id }, context) {
    const standing = present((await requireStandings(tx, [order_id]))[0])
    const { display_id, business_date } = standing.order
    let count = 0
    for (const line of await creditsFor(tx, display_id, business_date)) {
      const [typed] = typedFor(standing, line)
      if (!typed) continue
      await saveAccounting(tx, line.id, await linkTyped(tx, context, line, standing, typed))
      typed.left -= line.amount
      count++
    }
    return { count }
  },
})

export async function queueSaleForFeed(
  tx: Db,
  context: CommandContext,
  sale: { order_id: string; tenders: readonly Tender[] },
): Promise<void> {
  if (!context.isAuthority || !sale.tenders.some(({ method }) => PAID_BY_CODE.includes(method))) return
  const { order_id } = sale
  const [feed] = (await activeConnections(tx, 'feed')).filter(({ is_paused }) => !is_paused)
  if (!feed) return
  await enqueueJobs(tx, context, [
    { connection_id: feed.id, type: MATCH_SALE_JOB, key: order_id, payload: { order_id } },
  ])
}

export const feedEntries = [recordFeed, linkSale]
