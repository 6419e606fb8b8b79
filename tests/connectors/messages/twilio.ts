import { strict as assert } from 'node:assert'
import { answer, standIn } from '../stand-in'

/** Its lists have two messages a page, newest first. `now` gives its clock. */
export async function twilioStandIn(now = Date.now) {
  const fields = {
    account_sid: `AC${'0a'.repeat(16)}`,
    auth_token: 'twilio-token-0001',
    sender: '+15005550006',
  }
  const account = `/2010-04-01/Accounts/${fields.account_sid}`
  const sent = []
  const resource = ({ id, to, body, at, fate }) => ({
    sid: id,
    to,
    body,
    status: fate ?? 'queued',
    date_created: new Date(at).toUTCString().replace('GMT', '+0000'),
    error_code: fate === 'undelivered' ? 30003 : null,
    error_message: fate === 'undelivered' ? 'Unreachable destination handset' : null,
  })

  function create(form) {
    assert.match(form.To, /^\+[1-9]\d{7,14}$/)
    assert.ok(form.Body.length > 0 && form.Body.length <= 1600)
    assert.ok(Boolean(form.From) !== Boolean(form.MessagingServiceSid))
    if (form.To.endsWith('000'))
      return answer(400, { code: 21610, message: 'Attempt to send to unsubscribed recipient', status: 400 })
    const id = `SM${String(sent.length).padStart(32, '0')}`
    sent.push({ id, to: form.To, body: form.Body, at: now(), callback: form.StatusCallback })
    return answer(201, resource(sent.at(-1)))
  }

  function list({ To, Page = '0' }) {
    const all = sent.filter(({ to }) => to === To).toReversed()
    const end = (Number(Page) + 1) * 2
    const next = `${account}/Messages.json?${new URLSearchParams({ To, Page: String(end / 2), PageToken: 'PA1' })}`
    return { messages: all.slice(end - 2, end).map(resource), next_page_uri: end < all.length ? next : null }
  }

  const server = await standIn('twilio', ({ method, host, path, query, headers, form }) => {
    assert.equal(host, 'api.twilio.com')
    if (headers.authorization !== `Basic ${btoa(`${fields.account_sid}:${fields.auth_token}`)}`)
      return answer(401, { code: 20003, message: 'Authenticate', status: 401 })
    if (path === `${account}.json`)
      return { sid: fields.account_sid, friendly_name: 'Tiệm Mây', status: 'active' }
    if (path === `${account}/Messages.json`) return method === 'POST' ? create(form) : list(query)
    const message = sent.find(({ id }) => path === `${account}/Messages/${id}.json`)
    return message && resource(message)
  })
  return Object.assign(server, { fields, sent, secret: 'auth_token', sendPath: 'Messages.json' })
}
