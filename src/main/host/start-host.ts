import { setTimeout as sleep } from 'node:timers/promises'
import { refusal } from '@shared/failure'
import { connect, createBroadcast, type Endpoint } from '@shared/rpc'
import { type UtilityProcess, utilityProcess } from 'electron'
import { builtFile } from '../paths'
import { portChannel } from './channels'
import { CLOSE_CALL } from './host-protocol'
import type { Connection } from './local-socket'

const CLOSE_PATIENCE_MS = 5000

/** Runs the shop's host in a utility process. If that dies, the next call starts another. */
export function startHost(folder: string): Connection {
  const events = createBroadcast()
  let current: { child: UtilityProcess; endpoint: Endpoint } | undefined
  let isClosed = false

  function start(): Endpoint {
    const child = utilityProcess.fork(builtFile('main', 'host.js'), [folder], { serviceName: 'Sampan shop' })
    const endpoint = connect(portChannel(child, 'exit'))
    endpoint.subscribe(events.emit)
    child.once('exit', () => {
      if (!isClosed) current = undefined
    })
    current = { child, endpoint }
    return endpoint
  }

  start()
  return {
    subscribe: events.subscribe,
    async call(name, input, options) {
      if (name === CLOSE_CALL) throw refusal('errors.unknownCall', { name })
      return (current?.endpoint ?? start()).call(name, input, options)
    },
    async close() {
      isClosed = true
      await Promise.race([current?.endpoint.call(CLOSE_CALL).catch(() => {}), sleep(CLOSE_PATIENCE_MS)])
      current?.child.kill()
    },
  }
}
