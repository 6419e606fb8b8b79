import { findShop } from '@core/shop/store'
import { HubAddress, type Invitation } from '@hub/invitation'
import { Route } from '@hub/stations/protocol'
import { Refusal, refusal } from '@shared/failure'
import { v7 } from 'uuid'
import { enrolWith } from './enrol'
import { HubClient } from './hub-client'
import type { Sharing } from './sharing'
import { type StoredLink, storedApplication, storedLink } from './stored'

const NOT_LET_IN: readonly unknown[] = ['sharing.notEnrolled', 'sharing.revoked']

async function isLetIn({ address, credentials }: StoredLink, signal: AbortSignal): Promise<boolean> {
  const client = new HubClient(address, credentials)
  try {
    await client.json(Route.Contacts, undefined, signal)
    return true
  } catch (error) {
    if (error instanceof Refusal && NOT_LET_IN.includes(error.failure.message_code)) return false
    throw error
  } finally {
    client.close()
  }
}

/**
 * Points a station to where an invitation says that its shop is. It stays the station that it was if its key is
 * still good there, and otherwise spends the invitation to become a new one. Either way its pending work stays.
 */
export async function relink(sharing: Sharing, invitation: Invitation, signal: AbortSignal): Promise<void> {
  const { folder, writer, station } = sharing.host
  if ((await findShop(writer.db))?.id !== invitation.shop_id) throw refusal('sharing.folderHasShop')
  if (station.isAuthority) throw refusal('sharing.isAuthority')
  const credentials = (await sharing.client())?.credentials
  const kept = credentials && { address: HubAddress.parse(invitation), credentials }
  if (kept && (await isLetIn(kept, signal))) {
    await storedLink.save(folder, kept)
    return sharing.connect()
  }
  const { station: enrolled, link } = await enrolWith(folder, invitation, { signal })
  await sharing.disconnect()
  try {
    await writer.write(async (tx) => {
      await tx.updateTable('station').set({ id: enrolled.id, prefix: enrolled.prefix }).execute()
      await tx.updateTable('replica').set({ stream_id: v7() }).execute()
    })
    await storedLink.save(folder, link)
    storedApplication.delete(folder)
  } finally {
    await sharing.connect()
  }
}
