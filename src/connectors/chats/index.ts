import type { Family } from '../frame/types'
import { facebookAds } from './facebook-ads/connector'
import { spendPoll } from './facebook-ads/spend'
import { chatPolls, hear } from './hearing'
import { instagram } from './instagram/connector'
import { line } from './line/connector'
import { messenger } from './messenger/connector'
import { replyJobs } from './replying'
import { whatsapp } from './whatsapp/connector'
import { zaloOa } from './zalo/connector'

export const chatFamily: Family = {
  connectors: [messenger, instagram, zaloOa, whatsapp, line, facebookAds],
  jobs: [hear, ...replyJobs],
  polls: [...chatPolls, spendPoll],
}
