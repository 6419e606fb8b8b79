import { OrderSource } from '@shared/order-sources'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Code, Day } from '../engine/fields'
import { settleAdDays } from './importing'
import { AdLine } from './spend'

/** Whole days of one Facebook ad account. Each replaces what was known of it, be that from a file or an earlier pull. */
export const recordPulledSpend = command({
  name: 'ads.recordPulled',
  kind: 'online',
  needs: Can.ManageAds,
  input: z.strictObject({
    ad_account: Code.min(1),
    /** A day without lines is one on which nothing was spent. */
    days: z.array(z.strictObject({ day: Day, lines: z.array(AdLine) })),
  }),
  async run(tx, { ad_account, days }, context) {
    const documents = days.map((day) => ({ ...day, ad_account, source: OrderSource.Facebook }))
    const outcomes = await settleAdDays(tx, documents, context)
    return { changed: outcomes.filter(({ verdict }) => verdict !== 'unchanged').length }
  },
})
