import { Id } from '@core/engine/fields'
import { attachmentsOf, findMessage, requireConversation } from '@core/inbox/store'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { ask, type Work } from '../frame/types'
import type { ChatConnector } from './chat'

const MOST_BYTES = 10 * 1024 * 1024
const PICTURE_TYPE = /^image\/(jpeg|png|gif|webp)\b/
/** An address that has run out answers so, and that says nothing of the connection's keys. */
const GONE = [400, 401, 403, 404, 410]

/** A window loads nothing from outside, so the authority fetches it. It is not kept. */
const picture = ask({
  name: 'inbox.picture',
  needs: Can.ManageOrders,
  input: z.strictObject({ message_id: Id, position: z.int().min(0) }),
  async run({ message_id, position }, { read, use }): Promise<{ media_type: string; base64: string }> {
    const message = await read((db) => findMessage(db, message_id))
    const place = message && attachmentsOf(message)[position]?.url
    if (!place) throw refusal('inbox.errors.noPicture')
    const { connection_id } = await read((db) => requireConversation(db, message.conversation_id))
    const reply = await use(connection_id, 'chats.actions.picture', async (work: Work<ChatConnector>) => {
      const request = (await work.connector.pictureRequest?.(work, place)) ?? { url: place }
      return work.http({ ...request, accepts: GONE, maxBytes: MOST_BYTES, followsRedirects: true })
    })
    const [media_type] = PICTURE_TYPE.exec(reply.headers['content-type'] ?? '') ?? []
    if (!media_type || GONE.includes(reply.status)) throw refusal('inbox.errors.noPicture')
    return { media_type, base64: reply.bytes.toString('base64') }
  },
})

export const chatAsks = [picture] as const
