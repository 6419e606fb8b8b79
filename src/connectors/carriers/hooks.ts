import type { Received } from '../frame/types'
import type { News } from './carrier'

export const NEWS_JOB = 'bookings.news'

/** Carriers repeat themselves, so a piece of news is known by what it says. */
export function received(news: readonly News[], reply?: Received['reply']): Received {
  const jobs = news.map((one) => ({
    type: NEWS_JOB,
    key: [one.tracking, one.state, one.at ?? one.note].join(' '),
    subject: one.tracking,
    payload: one,
  }))
  return { jobs, reply }
}
