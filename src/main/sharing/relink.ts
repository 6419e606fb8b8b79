import { findShop } from '@core/shop/store'
import { HubAddress, type Invitation } from '@hub/invitation'
import { Route } from '@hub/stations/protocol'
import { Refusal, refusal } from '@shared/failure'
import { v7 } from 'uuid'
import { readReplica } from '../sync/state'
import { enrolWith } from './enrol'
import { HubClient } from './hub-client'
import type { Sharing } from './sharing'
import { type StoredLink, storedApplication, storedLink } from './stored'

type Standing = 'welcome' | 'revoked' | 'unknown'

async function standingAt({ address, credentials }: StoredLink, signal: AbortSignal): Promise<Standing> {
  const client = new HubClient(address, credentials)
  try {
    await client.json(Route.Contacts, undefined, signal)
    return 'welcome'
  } catch (error) {
    const code = error instanceof Refusal ? error.failure.message_code : undefined
    if (code === 'sharing.revoked') return 'revoked'
    if (code === 'sharing.notEnrolled') return 'unknown'
    throw error
  } finally {
    client.close()
  }
}

/**
 * Points a station to where an invitation says that its shop is, keeping its pending work. If it is not let in there,
 * it spends the invitation: a revoked station is then itself again, and one without a key that the shop knows is a new one.
 */
export async function relink(sharing: Sharing, invitation: Invitation, signal: AbortSignal): Promise<void> {
  const { folder, writer, station } = sharing.host
  if ((await findShop(writer.db))?.id !== invitation.shop_id) throw refusal('sharing.folderHasShop')
  if (station.isAuthority) throw refusal('sharing.isAuthority')
  const credentials = (await sharing.client())?.credentials
  const kept = credentials && { address: HubAddress.parse(invitation), credentials }
  const standing = kept ? await standingAt(kept, signal) : 'unknown'
  if (kept && standing === 'welcome') {
    await storedLink.save(folder, kept)
    return sharing.connect()
  }
  const former = standing === 'revoked' ? credentials : undefined
  const { station: enrolled, link } = await enrolWith(folder, invitation, { former, signal })
  await sharing.disconnect()
  try {
    await writer.write(async (tx) => {
      if ((await readReplica(tx)).station_id === enrolled.id) return
      await tx.updateTable('station').set({ id: enrolled.id, prefix: enrolled.prefix }).execute()
      await tx.updateTable('replica').set({ stream_id: v7() }).execute()
    })
    await storedLink.save(folder, link)
    storedApplication.delete(folder)
  } finally {
    await sharing.connect()
  }
}
