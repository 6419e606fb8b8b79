import { toFailure } from '@shared/failure'
import type { DesktopService } from '../ipc/entries'

/** A name chosen at the packing bench gives way to whoever signs in next, or their parcels would count as another's. */
export const packAsWhoSignsIn: DesktopService = ({ session, call }) => {
  let lastUserId: string | undefined
  return session.onChange(() => {
    const userId = session.user?.id
    if (session.state === 'signed_in' && userId !== lastUserId) {
      call('packing.updateStation', { packer_id: null }).catch(toFailure)
    }
    lastUserId = userId
  })
}
