import type { Booking } from '@core/bookings/tables'
import { NEWS_STATES } from '@shared/carriers/bookings'
import { DAY_MS, MINUTE_MS } from '@shared/dates'
import { cleanText } from '@shared/text'
import { z } from 'zod'
import { jobType, poll } from '../frame/types'
import { isRefusal } from '../trouble'
import { clip } from '../vietnamese-replies'
import type { CarrierConnector, News } from './carrier'
import { NEWS_JOB } from './hooks'
import type { CarrierWork } from './jobs'

const EVERY_MS = 15 * MINUTE_MS
const FOLLOWED_DAYS = 60
const MOST_NEWS = 200

/** Oldest first. News without a time is the parcel's present state. */
function unheard(booking: Booking, news: readonly News[]): News[] {
  const timeOf = ({ at }: News): number => at ?? Number.MAX_SAFE_INTEGER
  const ordered = news.toSorted((one, other) => timeOf(one) - timeOf(other))
  const latest = ordered.at(-1)
  const isHeard = (one: News): boolean =>
    (one.at ?? 0) <= (booking.news_at ?? 0) && (one !== latest || one.state === booking.news_state)
  return ordered.filter((one) => !isHeard(one)).slice(-MOST_NEWS)
}

function record(work: CarrierWork, id: string, news: readonly News[]): Promise<unknown> {
  const said = news.map(({ tracking, state, at, note }) => ({
    tracking,
    state,
    at,
    note: clip(cleanText(note), 200),
  }))
  return work.call('bookings.recordNews', { id, news: said })
}

/** The cursor is the last booking asked about, so that a round which was cut short goes on from there. */
export const trackingPoll = poll<CarrierConnector, string>({
  name: 'bookings.track',
  label: 'bookings.jobs.track',
  kind: 'carrier',
  everyMs: EVERY_MS,
  applies: (connector) => connector.track !== undefined,
  async run(work, after = '') {
    const limit = work.connector.tracksAtOnce ?? 1
    const bookings = await work.read((db) =>
      db
        .selectFrom('bookings')
        .selectAll()
        .where('connection_id', '=', work.connection.id)
        .where((row) => row('is_followed', '=', row.lit(1)))
        .where('id', '>', after)
        .where('at', '>', work.now() - FOLLOWED_DAYS * DAY_MS)
        .orderBy('id')
        .limit(limit)
        .$narrowType<{ tracking: string }>()
        .execute(),
    )
    const last = bookings.at(-1)
    if (!last) return { cursor: '' }
    // One parcel that the carrier will not speak of must not keep the rest from being asked about.
    const all = await work.connector.track?.(work, bookings).catch((error: unknown) => {
      if (isRefusal(error) && limit === 1) return []
      throw error
    })
    const newsOf = Map.groupBy(all ?? [], (news) => news.tracking)
    let count = 0
    for (const booking of bookings) {
      const news = unheard(booking, newsOf.get(booking.tracking) ?? [])
      if (news.length > 0) await record(work, booking.id, news)
      count += Number(news.length > 0)
    }
    return { cursor: last.id, count, hasMore: true }
  },
})

export const newsJob = jobType<CarrierConnector, News, void>({
  name: NEWS_JOB,
  label: 'bookings.jobs.news',
  payload: z.object({
    tracking: z.string(),
    code: z.string().optional(),
    state: z.enum(NEWS_STATES),
    at: z.number().optional(),
    note: z.string(),
  }),
  repeatsSafely: true,
  async send(work, news) {
    const booking = await work.read((db) =>
      db
        .selectFrom('bookings')
        .selectAll()
        .where('service', '=', work.connection.service)
        .where((row) =>
          row.or([
            row('tracking', '=', news.tracking),
            row.and([row('code', '=', news.code ?? ''), row('tracking', 'is', null)]),
          ]),
        )
        .executeTakeFirst(),
    )
    // The account's other parcels, booked in the carrier's own portal, are told of here too.
    if (!booking) return
    const isRepeat = news.state === booking.news_state && (news.at ?? booking.news_at) === booking.news_at
    if (!isRepeat) await record(work, booking.id, [news])
  },
})
