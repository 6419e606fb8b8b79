import type { Socket } from 'node:net'
import { deserialize, serialize } from 'node:v8'
import type { Channel, WireMessage } from '@shared/rpc'

interface Port {
  on(event: 'message', listener: (message: WireMessage) => void): unknown
  once(event: string, listener: () => void): unknown
  postMessage(message: WireMessage): void
}

/** Over a worker thread, its parent port, or a utility process. */
export function portChannel(port: Port, closeEvent: 'close' | 'exit'): Channel {
  return {
    send: (message) => port.postMessage(message),
    onMessage: (listener) => port.on('message', listener),
    onClose: (listener) => port.once(closeEvent, listener),
  }
}

const LENGTH_BYTES = 4

/** Over a local socket: each message is its length, then its structured clone. */
export function socketChannel(socket: Socket): Channel {
  // An error is followed by the close event, which is where callers learn of it.
  socket.on('error', () => {})
  return {
    send(message) {
      const body = serialize(message)
      const length = Buffer.alloc(LENGTH_BYTES)
      length.writeUInt32BE(body.length)
      socket.write(Buffer.concat([length, body]))
    },
    onMessage(listener) {
      let pending: Buffer = Buffer.alloc(0)
      socket.on('data', (data: Buffer) => {
        pending = Buffer.concat([pending, data])
        while (pending.length >= LENGTH_BYTES && pending.length >= LENGTH_BYTES + pending.readUInt32BE()) {
          const end = LENGTH_BYTES + pending.readUInt32BE()
          const body = pending.subarray(LENGTH_BYTES, end)
          pending = pending.subarray(end)
          try {
            listener(deserialize(body))
          } catch (error) {
            socket.destroy(error as Error)
            return
          }
        }
      })
    },
    onClose: (listener) => socket.once('close', listener),
  }
}
