import type { DayRange } from '@shared/dates'
import { z } from 'zod'
import type { Connector, Link } from '../../frame/types'
import { graph, pageOf } from '../meta/graph'

const Spent = z.object({
  date_start: z.iso.date(),
  ad_id: z.string(),
  ad_name: z.string().default(''),
  /** In whole units of the account's currency. */
  spend: z
    .string()
    .regex(/^\d+(\.\d+)?$/)
    .default('0'),
  account_currency: z.string(),
})
export type Spent = z.output<typeof Spent>

export interface AdsConnector extends Connector {
  account(link: Link): string
  /** What each ad cost on each of the ad account's own days. */
  spend(link: Link, days: Required<DayRange>): Promise<Spent[]>
}

const account = (link: Link): string => link.field('ad_account_id').replace(/^act_/, '')

export const facebookAds: AdsConnector = {
  service: 'facebook_ads',
  perSecond: 1,
  account,
  async test(link) {
    const shape = z.object({ name: z.string(), currency: z.string() })
    const { name, currency } = await graph(link, `act_${account(link)}`, shape, {
      query: { fields: 'name,currency' },
    })
    return `${name} (${currency})`
  },
  async spend(link, { from, to }) {
    const query = {
      level: 'ad',
      time_increment: 1,
      time_range: JSON.stringify({ since: from, until: to }),
      fields: 'ad_id,ad_name,spend,account_currency',
      limit: 500,
    }
    const found: Spent[] = []
    let after: string | undefined
    do {
      const page = await graph(link, `act_${account(link)}/insights`, pageOf(Spent), {
        query: { ...query, after },
      })
      found.push(...page.data)
      after = page.after === after ? undefined : page.after
    } while (after)
    return found
  },
}
