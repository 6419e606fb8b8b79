import { PostId } from '@core/posts/entries'
import { refusal } from '@shared/failure'
import { postUrl } from '@shared/posts'
import { shell } from 'electron'
import { z } from 'zod'
import { desktopCall } from './entries'

/** Takes an id and never an address, so a screen cannot have the system open anything else. */
export const openPost = desktopCall({
  name: 'posts.open',
  needs: 'staff',
  input: z.strictObject({ id: PostId }),
  async run({ id }) {
    const url = postUrl(id)
    if (!url) throw refusal('posts.noLink')
    await shell.openExternal(url).catch(() => {
      throw refusal('posts.noBrowser', { url })
    })
  },
})
