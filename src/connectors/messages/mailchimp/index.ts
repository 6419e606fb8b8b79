import { z } from 'zod'
import { basicAuth } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import type { AudienceConnector } from '../kinds'

const PAGE_SIZE = 1000
/** A batch of 500 is slow, and two must end before the job's claim lapses. */
const BATCH_MS = 50_000

const List = z.object({ name: z.string() })
const Tag = z.object({ id: z.number(), name: z.string() })
const Tags = z.object({ segments: z.array(Tag), total_items: z.number() })
const Subscribed = z.object({
  errors: z.array(z.object({ email_address: z.string(), error_code: z.string().nullish() })),
})
const Tagged = z.object({ error_count: z.number() })

/** The key ends in the name of its data centre. */
function request(link: Link, path: string, more: Partial<HttpRequest> = {}): Promise<HttpReply> {
  const key = link.field('api_key')
  const url = `https://${key.split('-').at(-1)}.api.mailchimp.com/3.0/lists/${link.field('list_id')}${path}`
  return link.http({ url, headers: { authorization: basicAuth('sampan', key) }, ...more })
}

/** A tag is a static segment. It is looked for first, so that a lost answer makes no second one. */
async function tagId(link: Link, name: string): Promise<number> {
  for (let offset = 0; ; offset += PAGE_SIZE) {
    const query = {
      type: 'static',
      count: PAGE_SIZE,
      offset,
      fields: 'segments.id,segments.name,total_items',
    }
    const { segments, total_items } = (await request(link, '/segments', { query })).json(Tags)
    const found = segments.find((tag) => tag.name.toLowerCase() === name.toLowerCase())
    if (found) return found.id
    if (segments.length === 0 || offset + PAGE_SIZE >= total_items) break
  }
  return (await request(link, '/segments', { json: { name, static_segment: [] } })).json(Tag).id
}

export const mailchimp: AudienceConnector = {
  service: 'mailchimp',

  async test(link) {
    return (await request(link, '', { query: { fields: 'name' } })).json(List).name
  },

  async push(link, { tag, add, remove }) {
    const status = link.field('new_status')
    const members = add.map(({ email, name }) => ({
      email_address: email,
      status,
      merge_fields: { FNAME: name },
    }))
    // Without `update_existing`, Mailchimp leaves those that it has as they are: also those who unsubscribed.
    const batch = {
      json: { members, update_existing: false },
      query: { skip_merge_validation: true },
      timeoutMs: BATCH_MS,
    }
    const { errors } = members.length > 0 ? (await request(link, '', batch)).json(Subscribed) : { errors: [] }
    const turnedDown = errors.filter((error) => error.error_code !== 'ERROR_CONTACT_EXISTS')
    const isRefused = (email: string): boolean =>
      turnedDown.some((error) => error.email_address.toLowerCase() === email)
    const emails = add.map(({ email }) => email)
    const json = { members_to_add: emails.filter((email) => !isRefused(email)), members_to_remove: remove }
    if (json.members_to_add.length + remove.length > 0) {
      const reply = await request(link, `/segments/${await tagId(link, tag)}`, { json, timeoutMs: BATCH_MS })
      reply.json(Tagged)
    }
    return emails.filter(isRefused)
  },
}
