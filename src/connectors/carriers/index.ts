import type { Family } from '../frame/types'
import { ahamove } from './ahamove'
import { ghn } from './ghn'
import { ghtk } from './ghtk'
import { bookingJobs } from './jobs'
import { jt } from './jt'
import { ninjaVan } from './ninja-van'
import { spx } from './spx'
import { newsJob, trackingPoll } from './tracking'
import { viettelPost } from './viettel-post'

export const carrierFamily: Family = {
  connectors: [ghn, ghtk, viettelPost, jt, spx, ninjaVan, ahamove],
  jobs: [...bookingJobs, newsJob],
  polls: [trackingPoll],
}
