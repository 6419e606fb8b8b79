import { parseInput } from '@core/engine/admit'
import { findShop } from '@core/shop/store'
import type { Shop } from '@core/shop/tables'
import type { Station } from '@core/stations/store'
import { readCertificate } from '@hub/certificate'
import { DEFAULT_PORT, formatInvitation, HubAddress, hostAndPort } from '@hub/invitation'
import { type HubDatabase, withDatabase } from '@hub/postgres/database'
import { type Directory, existingDirectory, hubIdentity, schemaOf } from '@hub/postgres/directory'
import { postgresShop } from '@hub/postgres/shop'
import { newSecret, sha256 } from '@hub/secrets'
import { readContacts } from '@hub/stations/authenticate'
import { startConsoleLog } from '@main/faults/log'
import { hubSealer } from '@main/secrets'
import { defaultListenHost } from '@main/sharing/network'
import { present } from '@shared/collections'
import { refusal, toFailure } from '@shared/failure'
import { codeKey } from '@shared/text'
import type { Command } from 'commander'
import { Exit, explain } from '../exit'
import { terminal } from '../language'
import { table } from '../output'
import type { ManagedShop, ServeOptions, ShopOptions } from './options'

// These run on any Node, so nothing here may load SQLite, DuckDB or Electron.

const { t } = terminal

function printer(command: Command): ManagedShop['print'] {
  return (value, text) => console.log(command.optsWithGlobals().json ? JSON.stringify(value) : text())
}

async function run(url: string, work: (database: HubDatabase) => Promise<void>): Promise<void> {
  try {
    await withDatabase(url, work)
  } catch (error) {
    console.error(explain(toFailure(error), terminal))
    process.exitCode = Exit.Refused
  }
}

export function serve(command: Command, url: string, options: ServeOptions): Promise<void> {
  const { host = defaultListenHost(), port = DEFAULT_PORT, cert, key, trustProxy } = options
  return run(url, async (database) => {
    const { serveDatabase } = await import('@hub/postgres/serve')
    const certificate = cert && key ? readCertificate(cert, key) : undefined
    const metricsToken = process.env.SAMPAN_METRICS_TOKEN
    const sealer = hubSealer()
    const hub = await serveDatabase(database, { host, port, certificate, sealer, trustProxy, metricsToken })
    const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop))
    if ((await sealer.protection()) === 'none') console.error(t('sharing.cli.noSecretKey'))
    const place = { host, port: hub.port }
    printer(command)(place, () => t('sharing.cli.listening', { address: hostAndPort(place) }))
    startConsoleLog('hub')
    await stopped
    await hub.close()
  })
}

async function shopsOf(database: HubDatabase, directory: Directory): Promise<Shop[]> {
  const listed = await directory.selectFrom('shops').select('id').orderBy('id').execute()
  return Promise.all(listed.map(async ({ id }) => present(await findShop(database.inSchema(schemaOf(id))))))
}

export function listShops(command: Command, url: string): Promise<void> {
  return run(url, async (database) => {
    const shops = (await shopsOf(database, await existingDirectory(database))).map(({ id, name }) => ({
      id,
      name,
    }))
    printer(command)(shops, () => table(shops.map(({ id, name }) => [id, name])))
  })
}

/** Whoever has the database's password has all of its shops, so these act as the owner without signing in. */
export function manage(
  command: Command,
  url: string,
  { shop: named }: ShopOptions,
  work: (shop: ManagedShop) => Promise<void>,
): Promise<void> {
  return run(url, async (database) => {
    const directory = await existingDirectory(database)
    const [chosen, another] = (await shopsOf(database, directory)).filter(
      ({ id, name }) => named === undefined || id === named || codeKey(name) === codeKey(named),
    )
    if (!chosen) throw refusal('sharing.shopNotOnHub')
    if (another) throw refusal('sharing.chooseShop')
    const shop = postgresShop(database, directory, chosen.id)
    await work({
      translator: terminal,
      print: printer(command),
      call: shop.call,
      users: () => shop.read((db) => db.selectFrom('users').select(['id', 'name']).execute()),
      async stations() {
        const contacts = await shop.read(readContacts)
        const stations = (await shop.call('stations.list')) as Station[]
        return stations.map((station) => ({ ...station, last_contact_at: contacts[station.id] ?? null }))
      },
      async invite({ host, port = DEFAULT_PORT, ...terms }) {
        const address = parseInput(HubAddress, { host, port, ...(await hubIdentity(directory)) })
        const secret = newSecret()
        const added = await shop.call('stations.addInvitation', { ...terms, digest: sha256(secret) })
        const { expires_at } = added as { expires_at: number }
        return { invite: formatInvitation({ ...address, shop_id: chosen.id, secret }), expires_at }
      },
    })
  })
}
