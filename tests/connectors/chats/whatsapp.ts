import assert from 'node:assert/strict'
import { graphError, graphStandIn, META_KEYS, metaHook } from './graph'
import { assertKeys, talk } from './talk'

const NUMBER_ID = '106540352242922'

export async function whatsAppStandIn(now) {
  const chat = talk(now, 'wamid.HBgL')
  const self = await graphStandIn('whatsapp', ({ method, json }, [id, edge]) => {
    if (id === '555')
      return {
        id,
        mime_type: 'image/png',
        url: 'https://lookaside.fbsbx.com/whatsapp_business/attachments/?mid=555',
      }
    if (id !== NUMBER_ID)
      return graphError(100, `Object with ID '${id}' does not exist`, { error_subcode: 33 })
    if (method === 'GET' && !edge) return { id, verified_name: 'Tiệm Lụa' }
    if (method !== 'POST' || edge !== 'messages') return undefined
    const { to, type, biz_opaque_callback_data: tag } = json
    assertKeys(json, ['messaging_product', 'recipient_type', 'to', 'type', type, 'biz_opaque_callback_data'])
    assert.equal(json.messaging_product, 'whatsapp')
    assert.match(to, /^\d+$/)
    if (self.refuses) return graphError(131030, 'Recipient phone number not in allowed list')
    const body = type === 'text' ? json.text.body : `${json.template.name} (${json.template.language.code})`
    const messages = [{ id: chat.answer(to, body, { tag }).id }]
    return { messaging_product: 'whatsapp', contacts: [{ input: to, wa_id: to }], messages }
  })
  function change(fields, secret = undefined, phone_number_id = NUMBER_ID) {
    const value = {
      messaging_product: 'whatsapp',
      metadata: { display_phone_number: '842873001234', phone_number_id },
      ...fields,
    }
    const entry = [{ id: '419561257915477', changes: [{ field: 'messages', value }] }]
    return metaHook({ object: 'whatsapp_business_account', entry }, secret)
  }
  return Object.assign(self, chat, {
    fields: { ...META_KEYS, page_id: NUMBER_ID, verify_token: 'words-of-our-choice' },
    pageId: `wa_${NUMBER_ID}`,
    psid: (number) => String(84_912_000_000 + number),
    hookOf({ id, psid, body, at, content = { type: 'text', text: { body } }, to }, secret = undefined) {
      const contacts = [{ profile: { name: chat.names.get(psid) ?? '' }, wa_id: psid }]
      const messages = [{ from: psid, id, timestamp: String(Math.floor(at / 1000)), ...content }]
      return change({ contacts, messages }, secret, to)
    },
    statusOf({ id, psid, tag }, status, more = {}) {
      const timestamp = String(Math.floor(now() / 1000))
      return change({
        statuses: [{ id, status, timestamp, recipient_id: psid, biz_opaque_callback_data: tag, ...more }],
      })
    },
  })
}
