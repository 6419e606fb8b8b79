import { present } from '@shared/collections'
import { type Channel, createBroadcast, serve } from '@shared/rpc'
import { CLOSE_CALL, SCAN_CALLS_CALL } from './host-protocol'
import type { Connection } from './local-socket'
import { openShop } from './open-shop'
import { namesInLane } from './registry'

// The app's utility process. It holds the shop, so that no database work ever runs in the main process.

const events = createBroadcast()
let opening: Promise<Connection> | undefined

/** A failure to open is the answer to the call, which is how the window shows it. The next call tries again. */
function open(): Promise<Connection> {
  opening ??= openShop(present(process.argv[2]), { create: true, role: 'app' }).then(
    (shop) => {
      shop.subscribe(events.emit)
      return shop
    },
    (error) => {
      opening = undefined
      throw error
    },
  )
  return opening
}

open().catch(() => {})

const parent: Channel = {
  send: (message) => process.parentPort.postMessage(message),
  onMessage: (listener) => process.parentPort.on('message', (event) => listener(event.data)),
  onClose: () => {},
}

serve(parent, {
  subscribe: events.subscribe,
  async call(name, input, options) {
    const shop = await open()
    if (name === SCAN_CALLS_CALL) return namesInLane('scans')
    return name === CLOSE_CALL ? shop.close() : shop.call(name, input, options)
  },
})
