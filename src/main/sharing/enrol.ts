import { hostname } from 'node:os'
import { MIGRATIONS } from '@core/migrations'
import type { Station } from '@core/stations/store'
import { HubAddress, type Invitation } from '@hub/invitation'
import { newSecret, sha256 } from '@hub/secrets'
import { type Credentials, Route } from '@hub/stations/protocol'
import { v7 } from 'uuid'
import { HubClient } from './hub-client'
import { type StoredLink, storedApplication } from './stored'

export interface Enrolled {
  station: Station
  link: StoredLink
}

/** A new key, or that of an attempt at the same thing that did not finish. */
async function credentialsFor(
  folder: string,
  { shop_id, secret }: Invitation,
  station_id = v7(),
): Promise<Credentials> {
  const purpose = sha256(secret)
  const earlier = await storedApplication.read(folder)
  if (earlier?.purpose === purpose) return earlier.credentials
  const credentials = { shop_id, station_id, key: newSecret() }
  await storedApplication.save(folder, { purpose, credentials })
  return credentials
}

/** Spends an invitation. Doing so again from the same folder gives the same station. */
export async function enrolWith(
  folder: string,
  invitation: Invitation,
  { name, former, signal }: { name?: string; former?: Credentials; signal: AbortSignal },
): Promise<Enrolled> {
  const { shop_id, secret } = invitation
  const address = HubAddress.parse(invitation)
  const credentials = await credentialsFor(folder, invitation, former?.station_id)
  const client = new HubClient(address)
  try {
    const request = {
      shop_id,
      secret,
      station_id: credentials.station_id,
      key_hash: sha256(credentials.key),
      former_key: former?.key,
      name: name || hostname(),
      format: MIGRATIONS.length,
    }
    return {
      station: await client.json<Station>(Route.Enrol, request, signal),
      link: { address, credentials },
    }
  } finally {
    client.close()
  }
}
