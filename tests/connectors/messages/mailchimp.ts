import { strict as assert } from 'node:assert'
import { answer, standIn } from '../stand-in'

export async function mailchimpStandIn() {
  const fields = { api_key: 'f00dfeed0001-us21', list_id: 'a1b2c3d4e5', new_status: 'subscribed' }
  const list = `/3.0/lists/${fields.list_id}`
  const members = new Map()
  const tags = []

  function subscribe({ members: given, update_existing }) {
    assert.ok(given.length > 0 && given.length <= 500)
    const errors = []
    for (const { email_address, status, merge_fields } of given) {
      assert.match(status, /^(subscribed|pending)$/)
      if (email_address.endsWith('@example.com'))
        errors.push({ email_address, error: 'looks fake or invalid', error_code: 'ERROR_GENERIC' })
      else if (members.has(email_address) && !update_existing)
        errors.push({ email_address, error: 'is already a list member', error_code: 'ERROR_CONTACT_EXISTS' })
      else members.set(email_address, { status, ...merge_fields })
    }
    return { new_members: [], updated_members: [], errors, error_count: errors.length }
  }

  function change(tag, { members_to_add, members_to_remove }) {
    assert.ok(members_to_add.length <= 500 && members_to_remove.length <= 500)
    for (const email of members_to_add) if (members.has(email)) tag.emails.add(email)
    for (const email of members_to_remove) tag.emails.delete(email)
    return { members_added: [], members_removed: [], errors: [], error_count: 0 }
  }

  function segments(method, { type, count, offset }, json) {
    if (method === 'GET') {
      assert.ok(type === 'static' && Number(count) <= 1000)
      const page = tags.slice(Number(offset), Number(offset) + Number(count))
      return { segments: page.map(({ id, name }) => ({ id, name })), total_items: tags.length }
    }
    assert.deepEqual(json.static_segment, [])
    if (tags.some(({ name }) => name === json.name))
      return answer(400, { detail: 'Sorry, that tag already exists.' })
    tags.push({ id: tags.length + 1, name: json.name, emails: new Set() })
    return { id: tags.length, name: json.name }
  }

  const server = await standIn('mailchimp', ({ method, host, path, query, headers, json }) => {
    assert.equal(host, 'us21.api.mailchimp.com')
    if (atob(headers.authorization.replace('Basic ', '')).split(':')[1] !== fields.api_key)
      return answer(401, { title: 'API Key Invalid', status: 401, detail: 'Your API key may be invalid.' })
    if (path === list) return method === 'POST' ? subscribe(json) : { name: 'Bản tin' }
    if (path === `${list}/segments`) return segments(method, query, json)
    const tag = tags.find(({ id }) => path === `${list}/segments/${id}`)
    return tag && method === 'POST' ? change(tag, json) : undefined
  })
  return Object.assign(server, { fields, members, tags })
}
