import { Id } from '@core/engine/fields'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { shell } from 'electron'
import { z } from 'zod'
import { desktopCall } from './entries'

/** Takes a message and never an address, so a screen cannot have the system open anything else. */
export const openAttachment = desktopCall({
  name: 'inbox.openAttachment',
  needs: Can.ManageOrders,
  input: z.strictObject({ message_id: Id, position: z.int().min(0) }),
  async run(input, { call }): Promise<void> {
    const { url_path: url } = await call('inbox.attachment', input)
    if (!url) throw refusal('inbox.errors.noAttachment')
    await shell.openExternal(url).catch(() => {
      throw refusal('posts.noBrowser', { url })
    })
  },
})
