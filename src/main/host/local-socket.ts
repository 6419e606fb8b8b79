import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createConnection, createServer, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { connect, type Endpoint, serve } from '@shared/rpc'
import { openGate } from '../accounts/gate'
import { socketChannel } from './channels'

export interface Connection extends Endpoint {
  /** The far end asks for a password by itself. */
  isGated?: true
  close(): Promise<void>
}

export interface Listener {
  /** With `drain`, callers that are connected may finish first. */
  close(options: { drain: boolean }): Promise<void>
}

const GREETING = 'hello'

function addressFile(folder: string): string {
  return join(folder, 'shop.address')
}

/** Serves other processes of the same user: the socket is in a private folder, named in a private file. */
export async function listen(folder: string, endpoint: Endpoint): Promise<Listener> {
  // Not in the shop's folder, whose path may be longer than a socket's can be.
  const privateFolder = mkdtempSync(join(tmpdir(), 'sampan-'))
  const address =
    process.platform === 'win32' ? `\\\\.\\pipe\\sampan-${randomUUID()}` : join(privateFolder, 'socket')
  const callers = new Set<Socket>()
  const server = createServer((socket) => {
    callers.add(socket)
    const gate = openGate(endpoint)
    socket.once('close', () => {
      callers.delete(socket)
      gate.leave()
    })
    serve(socketChannel(socket), {
      call: async (name, input, options) => (name === GREETING ? null : gate.call(name, input, options)),
      subscribe: gate.subscribe,
    })
  })
  await once(server.listen(address), 'listening')
  writeFileSync(addressFile(folder), address, { mode: 0o600 })
  return {
    async close({ drain }) {
      rmSync(addressFile(folder), { force: true })
      const closed = once(server.close(), 'close')
      if (!drain) for (const socket of callers) socket.destroy()
      await closed
      rmSync(privateFolder, { recursive: true, force: true })
    },
  }
}

/** A connection to the process that holds the shop, unless it is just starting or ending. */
export async function tryConnect(folder: string): Promise<Connection | undefined> {
  let socket: Socket | undefined
  try {
    socket = createConnection(readFileSync(addressFile(folder), 'utf8'))
    await once(socket, 'connect')
    const endpoint = connect(socketChannel(socket))
    // A holder that is ending may accept a connection and never serve it.
    await endpoint.call(GREETING)
    return { ...endpoint, isGated: true, close: async () => void socket?.destroy() }
  } catch {
    socket?.destroy()
    return undefined
  }
}
