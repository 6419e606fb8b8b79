import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { refusal } from '@shared/failure'
import { connect, createBroadcast, type Endpoint } from '@shared/rpc'
import { type UtilityProcess, utilityProcess } from 'electron'
import { builtFile } from '../paths'
import { portChannel } from './channels'
import { CLOSE_CALL, SCAN_CALLS_CALL } from './host-protocol'
import type { Connection } from './local-socket'
import { ScanLane } from './scan-lane'

const CLOSE_PATIENCE_MS = 5000

export interface AppHost extends Connection {
  /** Lets go of the shop's files while `work` runs. Calls made meanwhile wait. */
  whileClosed(work: () => Promise<void>): Promise<void>
}

/** Runs the shop's host in a utility process. If that dies, the next call starts another. */
export function startHost(folder: string): AppHost {
  const events = createBroadcast()
  const scans = new ScanLane(folder)
  let current: { child: UtilityProcess; endpoint: Endpoint } | undefined
  let isClosed = false
  let reopening: Promise<unknown> | undefined

  function start(): Endpoint {
    const child = utilityProcess.fork(builtFile('main', 'host.js'), [folder], {
      serviceName: 'Sampan shop',
      env: { ...process.env, SAMPAN_EXECUTABLE: process.execPath },
    })
    const endpoint = connect(portChannel(child, 'exit'))
    endpoint.subscribe(events.emit)
    child.once('exit', () => {
      current = undefined
      void scans.close()
    })
    void scans.openBeside(endpoint)
    current = { child, endpoint }
    return endpoint
  }

  async function stop(): Promise<void> {
    if (!current) return
    const { child, endpoint } = current
    const exited = once(child, 'exit')
    await scans.close()
    await Promise.race([endpoint.call(CLOSE_CALL).catch(() => {}), sleep(CLOSE_PATIENCE_MS)])
    child.kill()
    await exited
  }

  start()
  return {
    subscribe: events.subscribe,
    async call(name, input, options) {
      if (name === CLOSE_CALL || name === SCAN_CALLS_CALL) throw refusal('errors.unknownCall', { name })
      await reopening
      if (isClosed) throw refusal('errors.disconnected')
      return (scans.endpointFor(name) ?? current?.endpoint ?? start()).call(name, input, options)
    },
    whileClosed(work) {
      const done = stop().then(work)
      reopening = done.catch(() => {})
      return done
    },
    close() {
      isClosed = true
      return stop()
    },
  }
}
