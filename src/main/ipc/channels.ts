import { Id } from '@core/engine/fields'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { shell } from 'electron'
import { z } from 'zod'
import { desktopCall } from './entries'

/** Takes a connection and never an address, so a screen cannot have the system open anything else. */
export const openConsent = desktopCall({
  name: 'channels.openConsent',
  needs: Can.ManageChannels,
  input: z.strictObject({ connection_id: Id }),
  async run(input, { call }) {
    const { address: url } = await call('channels.consentAddress', input)
    if (!url.startsWith('https://')) throw refusal('errors.invalid')
    await shell.openExternal(url).catch(() => {
      throw refusal('posts.noBrowser', { url })
    })
  },
})
