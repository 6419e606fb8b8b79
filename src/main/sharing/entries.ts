import { once } from 'node:events'
import { requirePermission } from '@core/engine/admit'
import { NoInput, text } from '@core/engine/fields'
import { invitationTerms } from '@core/stations/entries'
import type { Station } from '@core/stations/store'
import { readCertificate } from '@hub/certificate'
import {
  DEFAULT_PORT,
  formatInvitation,
  Host,
  type HubAddress,
  hostAndPort,
  Port,
  parseInvitation,
} from '@hub/invitation'
import { newSecret, sha256 } from '@hub/secrets'
import { readContacts } from '@hub/stations/authenticate'
import { type Contacts, HEARTBEAT_MS, Route } from '@hub/stations/protocol'
import { type Failure, refusal } from '@shared/failure'
import type { Endpoint } from '@shared/rpc'
import { z } from 'zod'
import { startSchedule } from '../backup/schedule'
import { task } from '../host/entries'
import { addressesOf } from './network'
import type { Place } from './server'
import type { Sharing } from './sharing'

const CONTACTS_PATIENCE_MS = 3000

export interface SharingStatus {
  role: 'alone' | 'sharing' | 'station'
  /** While sharing, where stations reach this computer, likeliest first. */
  hosts: string[]
  port: number | null
  /** On a station, its authority's host and port. */
  hub_address: string | null
  fingerprint: string | null
  /** Why a shop whose sharing is on is not listening. It keeps trying. */
  problem: Failure | null
  station_id: string
}

export interface ListedStation extends Station {
  /** Null on a station that cannot reach its authority. */
  last_contact_at: number | null
  is_online: boolean
  is_this_station: boolean
}

const place = { host: Host.optional(), port: Port.or(z.literal(0)).optional() }

async function readStatus(sharing: Sharing): Promise<SharingStatus> {
  const { id: station_id } = await sharing.host.writer.db
    .selectFrom('station')
    .select('id')
    .executeTakeFirstOrThrow()
  const alone = { hosts: [], port: null, hub_address: null, fingerprint: null, problem: null, station_id }
  const address = (await sharing.client())?.address
  if (address)
    return { ...alone, role: 'station', hub_address: hostAndPort(address), fingerprint: address.fingerprint }
  if (!sharing.host.station.isAuthority) return { ...alone, role: 'station' }
  const { listening, problem = null } = sharing.server
  if (!listening) return { ...alone, role: problem ? 'sharing' : 'alone', problem }
  const { host, port, fingerprint } = listening
  return { ...alone, role: 'sharing', hosts: addressesOf(host), port, fingerprint }
}

const status = task({
  name: 'sharing.status',
  needs: 'staff',
  input: NoInput,
  run: (_input, { sharing }) => readStatus(sharing),
})

const start = task({
  name: 'sharing.start',
  needs: 'admin',
  input: z.strictObject(place),
  async run(input, { sharing, station }) {
    if (!station.isAuthority) throw refusal('sharing.isStation')
    await sharing.server.switchOn(input)
    return readStatus(sharing)
  },
})

const stop = task({
  name: 'sharing.stop',
  needs: 'admin',
  input: NoInput,
  async run(_input, { sharing }) {
    await sharing.server.switchOff()
    return readStatus(sharing)
  },
})

async function addressToInvite(sharing: Sharing, given: Place): Promise<HubAddress> {
  const hub = (await sharing.client())?.address
  if (hub) return { ...hub, host: given.host ?? hub.host, port: given.port ?? hub.port }
  if (!sharing.host.station.isAuthority) throw refusal('sharing.notEnrolled')
  const { listening } = sharing.server
  const port = given.port ?? listening?.port
  if (!port || !(given.host || listening)) throw refusal('sharing.notShared')
  const host = given.host ?? addressesOf(listening?.host ?? '')[0]
  if (!host) throw refusal('sharing.noNetwork')
  const { fingerprint, is_issued } = await sharing.server.identity()
  return { host, port, fingerprint, ...(is_issued && { is_issued }) }
}

const invite = task({
  name: 'sharing.invite',
  needs: 'admin',
  input: z.strictObject({ host: Host.optional(), port: Port.optional(), ...invitationTerms }),
  async run({ host, port, ...terms }, { sharing, call }) {
    const address = await addressToInvite(sharing, { host, port })
    const { shop } = await call('shop.current', {})
    const secret = newSecret()
    const { expires_at } = await call('stations.addInvitation', { ...terms, digest: sha256(secret) })
    return { invite: formatInvitation({ ...address, shop_id: shop.id, secret }), expires_at }
  },
})

async function contactsOf(sharing: Sharing): Promise<Contacts> {
  const client = await sharing.client()
  if (!client) return readContacts(sharing.host.writer.db)
  return client
    .json<Contacts>(Route.Contacts, undefined, AbortSignal.timeout(CONTACTS_PATIENCE_MS))
    .catch(() => ({}))
}

const stations = task({
  name: 'sharing.stations',
  needs: 'admin',
  input: NoInput,
  async run(_input, { sharing, call }): Promise<ListedStation[]> {
    const contacts = await contactsOf(sharing)
    const { station_id } = await readStatus(sharing)
    return (await call('stations.list', {})).map((station) => {
      const last_contact_at = contacts[station.id] ?? null
      const isRecent = Date.now() - (last_contact_at ?? 0) < 3 * HEARTBEAT_MS
      const is_online = isRecent && station.revoked_at === null
      return { ...station, last_contact_at, is_online, is_this_station: station.id === station_id }
    })
  },
})

const serve = task({
  name: 'sharing.serve',
  needs: 'admin',
  input: z.strictObject({
    ...place,
    certificate: z.strictObject({ cert_file: z.string(), key_file: z.string() }).optional(),
  }),
  /** Lasts until it is cancelled. Its one step of progress says that it is listening. */
  async run({ certificate: files, ...given }, { sharing, station, progress, signal, ...host }) {
    if (!station.isAuthority) throw refusal('sharing.isStation')
    await sharing.server.serve(given, files && readCertificate(files.cert_file, files.key_file))
    progress({ step: 'sharing.serving', done: 1, total: 1 })
    // The app has a schedule of its own.
    const stopBackups = host.isAttended
      ? undefined
      : startSchedule(host.folder, host.call as Endpoint['call'])
    if (!signal.aborted) await once(signal, 'abort')
    await stopBackups?.()
    await sharing.server.close()
  },
})

/** A station without confidential tables may have no admin who can sign in while it is cut off. */
const relink = task({
  name: 'sharing.relink',
  needs: 'staff',
  input: z.strictObject({ invite: text(4000) }),
  async run({ invite: pasted }, { sharing, station, call, signal }) {
    const invitation = parseInvitation(pasted)
    const isSameServer = (await sharing.client())?.address.fingerprint === invitation.fingerprint
    if (!isSameServer && (await station.status()).holds_confidential)
      requirePermission((await call('shop.current', {})).user, 'admin')
    await (await import('./relink')).relink(sharing, invitation, signal)
    return readStatus(sharing)
  },
})

const DatabaseUrl = z.string().trim().min(1).max(2000)

const moveToHub = task({
  name: 'sharing.moveToHub',
  needs: 'admin',
  input: z.strictObject({
    database_url: DatabaseUrl,
    host: Host,
    port: Port.default(DEFAULT_PORT),
    secret_key: z.string().max(1000).optional(),
  }),
  async run(destination, context) {
    await (await import('./move')).moveToHub(context.sharing, destination, context)
    return readStatus(context.sharing)
  },
})

const renewSnapshots = task({
  name: 'sharing.renewSnapshots',
  needs: 'admin',
  input: z.strictObject({ database_url: DatabaseUrl }),
  run: async ({ database_url }, context) =>
    (await import('./move')).renewSnapshots(context.sharing, database_url, context),
})

export const sharingTasks = [status, start, stop, serve, invite, stations, relink, moveToHub, renewSnapshots]
