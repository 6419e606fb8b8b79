import { setImmediate as nextTurn } from 'node:timers/promises'
import { immediateWork } from '@connectors/frame/asking'
import { ConnectorRunner } from '@connectors/frame/runner'
import { hubSealer } from '@main/secrets'
import { findService } from '@shared/connectors/catalogue'
import { Refusal } from '@shared/failure'
import { expect, onTestFinished } from 'vitest'
import { originsOf } from './stand-in'

export { answer, standIn } from './stand-in'

const sealer = hubSealer('a passphrase for tests')

/** The connectors of a test shop, on its clock. A stand-in is anything with `service` and a loopback `origin`. */
export async function openFrame(shop, standIns = [], options = {}) {
  const { id } = (await shop.call('shop.current')).shop
  const backend = {
    id,
    kind: 'desktop',
    call: shop.call,
    read: (work) => work(shop.db),
    write: (work) => shop.store.write(work),
  }
  /** Requests under way, by the timeouts that would end them. */
  const timeouts = new Set()
  const waits = []
  for (const one of standIns) {
    one.onSlow = () => {
      for (const timeout of timeouts) timeout.abort()
      timeouts.clear()
    }
  }
  /** Another process on the same shop. */
  const newRunner = (more = {}) =>
    new ConnectorRunner(backend, more.sealer ?? sealer, {
      now: () => shop.now,
      wait(ms) {
        waits.push(ms)
        return nextTurn()
      },
      timeout() {
        const timeout = new AbortController()
        timeouts.add(timeout)
        return timeout.signal
      },
      standIns: originsOf(standIns),
      ...options,
      ...more,
    })
  const runner = newRunner()
  onTestFinished(async () => {
    await runner.stop()
    for (const one of standIns) await one.close?.()
    expect(standIns.flatMap((one) => one.errors ?? [])).toEqual([])
  })

  const frame = {
    runner,
    newRunner,
    /** What the rate limit would have waited. */
    waits,
    ask: (name, input = {}, { user_id = undefined } = {}) => runner.ask(name, input, user_id),
    /** The failure of an ask that must be refused. */
    async refused(name, input, callOptions = {}) {
      const outcome = await frame.ask(name, input, callOptions).catch((error) => error)
      if (outcome instanceof Refusal) return outcome.failure
      throw outcome instanceof Error ? outcome : new Error(`${name} was not refused`)
    },
    /** Returns the connection's id. With `id` among `more`, it changes that one. */
    async connect(service, fields, more = {}) {
      const name = findService(service)?.name ?? service
      return (await frame.ask('connections.save', { service, name, fields, ...more })).id
    },
    runDue: () => runner.runDue(),
    async syncNow(connectionId) {
      await shop.call('connections.syncNow', { id: connectionId })
      await runner.runDue()
    },
    async pass(ms) {
      shop.now += ms
      await runner.runDue()
    },
    /** Calls a connector itself. It rejects with a `ConnectorFault`. */
    use: (connectionId, work) =>
      immediateWork(runner.setting)(connectionId, 'connections.actions.test', work, { tolerant: true }),
    /** A webhook as the hub would hand it over. Returns the reply; its jobs run at the next `runDue`. */
    async hook(connection_id, { method = 'POST', body = '', headers = {}, query = {} } = {}) {
      const { path } = await frame.ask('connections.hookAddress', { id: connection_id })
      const search = new URLSearchParams(query).toString()
      const isRaw = typeof body === 'string' || Buffer.isBuffer(body)
      const reply = await runner.receive(
        { connection_id, key: path.split('/').at(-1) },
        {
          method,
          url: `https://hub.example${path}${search && `?${search}`}`,
          headers: Object.fromEntries(
            Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]),
          ),
          query,
          body: Buffer.from(isRaw ? body : JSON.stringify(body)),
        },
      )
      return { status: 200, ...reply }
    },
    connection: async (connectionId) =>
      (await shop.call('connections.list')).find((one) => one.id === connectionId),
    jobs: () =>
      shop.db
        .selectFrom('connection_jobs')
        .selectAll()
        .orderBy('connection_id')
        .orderBy('sequence')
        .execute(),
    /** Newest first. */
    activity: async (filter = {}) =>
      (await shop.call('connections.activity', { limit: 1000, ...filter })).rows,
    /** All that the frame and the system log have stored, to look for a secret in. */
    async storedText() {
      const tables = ['connections', 'connection_secrets', 'connection_jobs', 'connection_polls']
      const rows = []
      for (const table of [...tables, 'connection_activity', 'command_log'])
        rows.push(await shop.db.selectFrom(table).selectAll().execute())
      return JSON.stringify(rows)
    },
  }
  return frame
}
