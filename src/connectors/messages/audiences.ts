import { Members } from '@core/audience-links/entries'
import { z } from 'zod'
import { jobType, type Work } from '../frame/types'
import type { AudienceConnector } from './kinds'

export const pushAudience = jobType({
  name: 'audiences.push',
  label: 'messages.jobs.audience',
  payload: z.object({ link_id: z.uuid(), tag: z.string(), add: Members, remove: z.array(z.string()) }),
  repeatsSafely: true,
  /** Returns the refused addresses, or null if the audience was unlinked while this waited. */
  async send(work: Work<AudienceConnector>, { link_id, ...change }) {
    const link = await work.read((db) =>
      db.selectFrom('audience_links').select('id').where('id', '=', link_id).executeTakeFirst(),
    )
    return link ? work.connector.push(work, change) : null
  },
  async done(work, { link_id, add, remove }, refused) {
    if (!refused) return
    const added = add.map(({ email }) => email).filter((email) => !refused.includes(email))
    await work.call('audienceLinks.record', { id: link_id, added, refused, removed: remove })
  },
})
