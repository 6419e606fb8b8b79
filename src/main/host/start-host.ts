import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { TABLE_CLASSES } from '@core/tables'
import { Refusal, refusal } from '@shared/failure'
import { type CallOptions, connect, createBroadcast, type Endpoint } from '@shared/rpc'
import { type UtilityProcess, utilityProcess } from 'electron'
import { v7 } from 'uuid'
import { log, startLog } from '../faults/log'
import { builtFile } from '../paths'
import { portChannel } from './channels'
import { ALL_READS_CALL, CLOSE_CALL, HOST_CALLS, REPEAT_CALL } from './host-protocol'
import type { Connection } from './local-socket'
import { ScanLane } from './scan-lane'

const CLOSE_PATIENCE_MS = 5000
/** A call that is itself what brings the host down must not do so for ever. */
const MOST_REPEATS = 2
/** A host that died younger than this waits for a call to start it again. */
const HEALTHY_AGE_MS = 2000

export interface AppHost extends Connection {
  /** Lets go of the shop's files while `work` runs. Calls made meanwhile wait. */
  whileClosed(work: () => Promise<void>): Promise<void>
}

function isCutOff(error: unknown): boolean {
  return error instanceof Refusal && error.failure.message_code === 'errors.disconnected'
}

/**
 * Runs the shop's host in a utility process. If that dies, another starts and is asked what the first left unanswered.
 * A command keeps its id, so it takes effect once whether or not the first had committed it.
 */
export function startHost(folder: string): AppHost {
  const events = createBroadcast()
  const scans = new ScanLane(folder)
  let current: { child: UtilityProcess; endpoint: Endpoint } | undefined
  let isClosed = false
  let reopening: Promise<unknown> | undefined
  /** How often the host was stopped on purpose. Another shop may be in the folder afterwards. */
  let stops = 0

  /** The last commit may have gone unannounced. */
  async function refreshScreens(): Promise<void> {
    const queries = (await (current?.endpoint ?? start()).call(ALL_READS_CALL)) as string[]
    events.emit({ type: 'changed', tables: Object.keys(TABLE_CLASSES), queries })
  }

  function start(): Endpoint {
    const child = utilityProcess.fork(builtFile('main', 'host.js'), [folder], {
      serviceName: 'Sampan shop',
      env: { ...process.env, SAMPAN_EXECUTABLE: process.execPath },
    })
    const started = { at: Date.now(), stops }
    child.once('exit', (code) => {
      current = undefined
      void scans.close()
      if (stops !== started.stops) return
      log.info('host.crashed', { code })
      if (Date.now() - started.at >= HEALTHY_AGE_MS) refreshScreens().catch(() => {})
    })
    const endpoint = connect(portChannel(child, 'exit'))
    endpoint.subscribe(events.emit)
    void scans.openBeside(endpoint)
    current = { child, endpoint }
    return endpoint
  }

  async function stop(): Promise<void> {
    stops++
    if (!current) return
    const { child, endpoint } = current
    const exited = once(child, 'exit')
    await scans.close()
    await Promise.race([endpoint.call(CLOSE_CALL).catch(() => {}), sleep(CLOSE_PATIENCE_MS)])
    child.kill()
    await exited
  }

  async function callThroughCrashes(name: string, input: unknown, options: CallOptions): Promise<unknown> {
    const stopsBefore = stops
    for (let repeats = 0; ; repeats++) {
      const host = current?.endpoint ?? start()
      try {
        if (repeats > 0) return await host.call(REPEAT_CALL, { name, input }, options)
        return await (scans.endpointFor(name) ?? host).call(name, input, options)
      } catch (error) {
        if (!isCutOff(error) || stops !== stopsBefore || repeats === MOST_REPEATS) throw error
      }
    }
  }

  startLog(folder, 'main')
  start()
  return {
    subscribe: events.subscribe,
    async call(name, input, options = {}) {
      if (HOST_CALLS.includes(name)) throw refusal('errors.unknownCall', { name })
      await reopening
      if (isClosed) throw refusal('errors.disconnected')
      return callThroughCrashes(name, input, { ...options, id: options.id ?? v7() })
    },
    whileClosed(work) {
      const done = Promise.resolve(reopening).then(stop).then(work)
      reopening = done.catch(() => {})
      return done
    },
    close() {
      isClosed = true
      return stop()
    },
  }
}
