import { setTimeout as sleep } from 'node:timers/promises'
import { HubDatabase } from '@hub/postgres/database'
import { schemaOf } from '@hub/postgres/directory'
import { databaseFile } from '@main/paths'
import { HubClient } from '@main/sharing/hub-client'
import { httpsLink } from '@main/sharing/link'
import { storedLink } from '@main/sharing/stored'
import { expect, onTestFinished, test } from 'vitest'
import { startPostgres } from '../../scripts/postgres.mjs'
import { stockShop } from '../support/random-commands'
import { scratchFolder } from '../support/scratch'
import { openTestShop } from '../support/shop'
import { asStation } from '../sync/network'
import { expectAgreement, simulate, TOUR } from '../sync/simulation'
import { download, LOOPBACK, openComputer, startHubProcess } from './computers'

const seed = Number(process.env.SAMPAN_SEEDS?.split('-')[0] ?? 10)
const STEPS_BETWEEN_BLOWS = 35
const TIMEOUT_MS = 300_000

/** Its requests go to each of the hub's processes in turn, as through a load balancer. */
async function stationIn(folder, main, holds_confidential, ports, onPush) {
  const { address, credentials } = await storedLink.read(folder)
  const clients = ports.map((port) => new HubClient({ ...address, port }, credentials))
  onTestFinished(() => {
    for (const client of clients) client.close()
  })
  let sent = 0
  function exchange(request) {
    const place = sent++ % clients.length
    if (request.type === 'run' || request.commands?.length > 0) onPush(place)
    return httpsLink(async () => clients[place]).exchange(request)
  }
  const shop = await openTestShop('sqlite', { file: databaseFile(folder), isStored: true })
  await asStation(shop, main, { id: credentials.station_id, holds_confidential }, exchange)
  return Object.assign(shop, { waitForLink: () => sleep(20) })
}

test.skipIf(!process.env.SAMPAN_TEST_POSTGRES)(
  'stations end equal to a hub whose processes are killed and whose database crashes',
  async () => {
    const postgres = await startPostgres()
    onTestFinished(postgres.remove)
    const hubs = await Promise.all([1, 2].map(() => startHubProcess(postgres.url)))
    const ports = hubs.map(({ port }) => port)

    const folders = [scratchFolder(), scratchFolder(), scratchFolder()]
    const main = await openTestShop('sqlite', { file: databaseFile(folders[0]) })
    const variations = await stockShop(main)
    const { shop } = await main.call('shop.current')
    await main.close()
    const desktop = await openComputer(folders[0])
    await desktop.call('sharing.moveToHub', { database_url: postgres.url, host: LOOPBACK, port: ports[0] })
    await download(await desktop.invite(), folders[1])
    await download(await desktop.invite({ holds_confidential: false }), folders[2])
    await desktop.close()

    // Each blow lands a few milliseconds into a push, so that some fall before its commit and some after.
    const blows = { kills: 0, crashes: 0 }
    let isDue = false
    let recovery = Promise.resolve()
    async function strike(place) {
      const struck = blows.kills + blows.crashes
      await sleep((struck * 7) % 30)
      if (struck % 2 === 1) {
        blows.crashes++
        await postgres.crash()
        return postgres.start()
      }
      blows.kills++
      await hubs[place].stop('SIGKILL')
      hubs[place] = await startHubProcess(postgres.url, { port: ports[place] })
    }
    // If the test fails, no process may start after it.
    onTestFinished(() => recovery)
    function onPush(place) {
      if (isDue) recovery = strike(place)
      isDue = false
    }
    async function between(index) {
      if (index % STEPS_BETWEEN_BLOWS !== STEPS_BETWEEN_BLOWS - 1) return
      await recovery
      isDue = true
    }

    const stations = []
    for (const [place, folder] of folders.entries())
      stations.push(await stationIn(folder, main, place < 2, ports, onPush))
    // What the denied station's user cannot look up there, they read off another screen.
    const [trusted, denied] = [stations[0].call, stations[2].call]
    stations[2].call = (...call) =>
      denied(...call).catch((error) =>
        error.failure?.message_code === 'stations.withheld' ? trusted(...call) : Promise.reject(error),
      )
    const accepted = await simulate({ main, stations, variations, seed, tour: TOUR, length: 120, between })
    isDue = false
    await recovery

    const database = new HubDatabase(postgres.url)
    onTestFinished(() => database.close())
    await expectAgreement(database.inSchema(schemaOf(shop.id)), stations, accepted)
    expect(accepted.length).toBeGreaterThan(100)
    expect(blows.kills).toBeGreaterThanOrEqual(2)
    expect(blows.crashes).toBeGreaterThanOrEqual(2)
  },
  TIMEOUT_MS,
)
