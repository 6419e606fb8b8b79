import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { openSession } from '@core/engine/session'
import { enrolWith } from '@main/sharing/enrol'
import { readReplica } from '@main/sync/state'
import { present } from '@shared/collections'
import { startPostgres } from '../../scripts/postgres.mjs'
import { inTurn, type Measurement, p95, range, timeOf } from '../figures'
import { buyerOf } from '../generate'
import { RealStation } from '../hub/real-station'
import { LOOPBACK, type Server, serve } from '../hub/servers'
import { SimulatedStation } from '../hub/simulated-station'
import type { BenchContext } from '../part'
import { runSampan } from '../processes'
import { pick } from '../seeded'
import { copyOfShop } from '../shop'

const STATIONS = 50
/** Moving a larger shop in would take most of the benchmark's time. */
const HUB_ORDERS = 10_000
const BUDGET = { commandsPerSecond: 200, showsMs: 500, offlineSeconds: 30, joinSeconds: 180 }
const RUSH = { commandsPerSecond: 400, seconds: 10 }
const WARMING_SECONDS = 10
const STEADY_SECONDS = 15
const WATCHED_GAP_MS = 150
const OFFLINE_COMMANDS = 5000

type Order = object

/** Gives each of a run of two-line orders another buyer and other goods. */
async function orderMaker({ writer }: RealStation): Promise<() => Order> {
  const variations = await writer.db.selectFrom('variations').select('id').execute()
  let order = 0
  return () => {
    const { name, phone, full_address } = buyerOf(++order, HUB_ORDERS)
    const items = range(2).map((line) => ({ variation_id: pick(variations, order, line).id, quantity: 1 }))
    return { bill_full_name: name, bill_phone_number: phone, full_address, items }
  }
}

/** Spread evenly over the hub's processes. */
async function simulateStations(
  main: RealStation,
  hubs: readonly Server[],
  scratch: string,
): Promise<SimulatedStation[]> {
  const { shop, actor } = await openSession(main.writer.db, undefined, 'member')
  const enrolled = await inTurn(range(STATIONS), async (place) => {
    const invited = await main.invite(present(hubs[place % hubs.length]).port)
    return enrolWith(scratch, invited, { signal: new AbortController().signal })
  })
  const { cursor } = await readReplica(main.writer.db)
  return enrolled.map(
    (one) => new SimulatedStation(one, { user_id: actor.id, timezone: shop.timezone }, cursor),
  )
}

/** Has the stations place orders in turn, whether or not the hub keeps up. Returns the time per order until all are booked. */
async function work(
  stations: readonly SimulatedStation[],
  nextOrder: () => Order,
  perSecond: number,
  seconds: number,
): Promise<number> {
  const booked = (): number => stations.reduce((sum, station) => sum + station.booked, 0)
  const total = perSecond * seconds
  const goal = booked() + total
  const start = performance.now()
  for (const order of range(total)) {
    const wait = start + (order * 1000) / perSecond - performance.now()
    if (wait > 0) await sleep(wait)
    present(stations[order % stations.length]).placeOrder(nextOrder())
  }
  const settling = Promise.all(stations.map((station) => station.settled()))
  while (booked() < goal) await Promise.race([settling.then(() => sleep(10)), sleep(10)])
  const took = performance.now() - start
  await settling
  return took / total
}

/** Places orders on one real station while `busy` lasts, and times each until the other's screens are told of it. */
async function timesToShow(
  from: RealStation,
  to: RealStation,
  nextOrder: () => Order,
  busy: Promise<unknown>,
): Promise<number[]> {
  const placed = new Map<string, number>()
  const times: number[] = []
  const isThere = to.writer.sqlite.prepare('select 1 from orders where id = ?')
  to.onCommit = () => {
    for (const [id, at] of placed)
      if (isThere.get(id) && placed.delete(id)) times.push(performance.now() - at)
  }
  const ended = busy.then(() => true)
  while (!(await Promise.race([ended, sleep(WATCHED_GAP_MS, false)]))) {
    const at = performance.now()
    placed.set(await from.placeOrder(nextOrder()), at)
  }
  await from.station.sync()
  await to.station.sync()
  if (placed.size > 0) throw new Error('An order never reached the other station')
  return times
}

async function settleBacklog(real: RealStation, nextOrder: () => Order): Promise<number> {
  await real.station.disconnect()
  await inTurn(range(OFFLINE_COMMANDS), () => real.placeOrder(nextOrder()))
  const took = await timeOf(async () => {
    await real.connect()
    await real.station.sync()
  })
  const { pending } = await real.station.status()
  const open = (await real.writer.db.selectFrom('attention_items').select('id').execute()).length
  if (pending + open > 0) throw new Error(`${pending} commands are pending, and ${open} need attention`)
  return took / 1000
}

async function* underLoad(
  folders: readonly string[],
  hubs: readonly Server[],
  scratch: string,
): AsyncGenerator<Measurement> {
  const real = await inTurn(folders, RealStation.open)
  const [first, second] = [present(real[0]), present(real[1])]
  let stations: SimulatedStation[] = []
  try {
    const nextOrder = await orderMaker(first)
    stations = await simulateStations(first, hubs, scratch)
    // In a shop they would store the rows with cores of their own.
    for (const { station } of real) await station.disconnect()
    // Statements are prepared, and code compiled, in the first seconds.
    await work(stations, nextOrder, BUDGET.commandsPerSecond, WARMING_SECONDS)
    const perCommand = await work(stations, nextOrder, RUSH.commandsPerSecond, RUSH.seconds)
    yield {
      name: `Hub, ${STATIONS} stations: each command, at ${Math.round(1000 / perCommand)} a second`,
      value: perCommand,
      unit: 'ms',
      budget: 1000 / BUDGET.commandsPerSecond,
    }
    for (const station of real) await station.connect()
    for (const [perSecond, budget] of [
      [STATIONS, BUDGET.showsMs],
      [BUDGET.commandsPerSecond, null],
    ] as const) {
      for (const { station } of real) await station.sync()
      const times = await timesToShow(
        first,
        second,
        nextOrder,
        work(stations, nextOrder, perSecond, STEADY_SECONDS),
      )
      yield {
        name: `A change shows elsewhere, at ${perSecond} commands a second, p95`,
        value: p95(times),
        unit: 'ms',
        budget,
      }
    }
    await second.station.disconnect()
    const value = await settleBacklog(first, nextOrder)
    yield {
      name: `${OFFLINE_COMMANDS} offline commands settle`,
      value,
      unit: 's',
      budget: BUDGET.offlineSeconds,
    }
  } finally {
    await Promise.all([...stations, ...real].map((station) => station.close()))
  }
}

async function invitation(folder: string, port: number, ...terms: string[]): Promise<string> {
  const { output } = await runSampan(
    folder,
    'hub',
    'invite',
    '--host',
    LOOPBACK,
    '--port',
    String(port),
    ...terms,
  )
  return JSON.parse(output).invite
}

async function* onPostgres(context: BenchContext): AsyncGenerator<Measurement> {
  const scratch = join(context.scratch, 'hub')
  mkdirSync(scratch)
  const folder = await copyOfShop({ ...context, scratch, orders: HUB_ORDERS })
  const postgres = await startPostgres({ isDurable: true })
  const hubs: Server[] = []
  try {
    const database = ['--database', postgres.url]
    for (const _ of range(2)) hubs.push(await serve(...database))
    const [one, other] = [present(hubs[0]), present(hubs[1])]
    const moved = await runSampan(
      folder,
      'hub',
      'move',
      ...database,
      '--host',
      LOOPBACK,
      '--port',
      String(one.port),
    )
    yield {
      name: `Move a shop of ${HUB_ORDERS} orders onto a hub`,
      value: moved.seconds,
      unit: 's',
      budget: null,
    }
    const second = join(scratch, 'second')
    await runSampan(second, 'join', await invitation(folder, other.port))
    yield* underLoad([folder, second], hubs, scratch)
  } finally {
    await Promise.all(hubs.map((server) => server.stop()))
    await postgres.remove()
  }
}

async function* joining(context: BenchContext): AsyncGenerator<Measurement> {
  const folder = await copyOfShop(context)
  const desktop = await serve('--data', folder)
  try {
    const { seconds } = await runSampan(
      join(context.scratch, 'joined'),
      'join',
      await invitation(folder, desktop.port),
    )
    yield { name: 'Join a sharing desktop', value: seconds, unit: 's', budget: BUDGET.joinSeconds }
  } finally {
    await desktop.stop()
  }
}

export async function* hub(context: BenchContext): AsyncGenerator<Measurement> {
  yield* joining(context)
  yield* onPostgres(context)
}
