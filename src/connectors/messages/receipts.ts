import { DAY_MS, MINUTE_MS } from '@shared/dates'
import { ConnectorFault } from '../frame/faults'
import { poll, type Work } from '../frame/types'
import type { Receipt, SmsConnector } from './kinds'

/** Some networks never report, so a message is asked about at these ages and then left as sent. */
const AGES = [MINUTE_MS, 15 * MINUTE_MS, 120 * MINUTE_MS, DAY_MS]
const PAGE_SIZE = 25

/** Those that reached one of the ages between `since` and `until` are due. `after` is the last one asked about. */
interface Cursor {
  since: number
  until?: number
  after?: string
}

/** One message that its service has forgotten must not hold up the others. */
function passOver(error: unknown): undefined {
  if (error instanceof ConnectorFault && error.problem === 'refused') return undefined
  throw error
}

export const receiptPoll = poll({
  name: 'messages.receipts',
  label: 'messages.jobs.receipt',
  kind: 'sms',
  everyMs: 5 * MINUTE_MS,
  async run(work: Work<SmsConnector>, cursor: Cursor | undefined) {
    const { since = 0, until = work.now(), after = '' } = cursor ?? {}
    const due = await work.read((db) =>
      db
        .selectFrom('sent_messages')
        .select(['id', 'external_id'])
        .where('connection_id', '=', work.connection.id)
        .where('state', '=', 'sent')
        .where('sent_at', '>', since - DAY_MS)
        .where((row) =>
          row.or(
            AGES.map((age) => row.and([row('sent_at', '>', since - age), row('sent_at', '<=', until - age)])),
          ),
        )
        .where('id', '>', after)
        .orderBy('id')
        .limit(PAGE_SIZE)
        .execute(),
    )
    let count = 0
    for (const { id, external_id } of due) {
      const receipt: Receipt | undefined = external_id
        ? await work.connector.receiptOf(work, external_id).catch(passOver)
        : undefined
      if (!receipt || receipt.state === 'sent') continue
      await work.call('messages.record', { id, ...receipt })
      count++
    }
    const hasMore = due.length === PAGE_SIZE
    return { count, hasMore, cursor: hasMore ? { since, until, after: due.at(-1)?.id } : { since: until } }
  },
})
