import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { NetworkAddress } from '@shared/printer-target'
import { Ear, type Link, PrinterTrouble } from './link'

const CONNECT_PATIENCE_MS = 4000
/** Many printers take one connection at a time, and refuse the next for a moment. */
const REFUSED_PAUSES_MS = [150, 600]
const WRITE_BYTES = 16_384

async function reach(address: NetworkAddress, pauses = REFUSED_PAUSES_MS): Promise<Socket> {
  const socket = connect({ host: address.host, port: address.port, noDelay: true })
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_PATIENCE_MS) })
    return socket
  } catch (error) {
    socket.destroy()
    const [pause, ...later] = pauses
    if (!pause || (error as NodeJS.ErrnoException).code !== 'ECONNREFUSED')
      throw new PrinterTrouble('unreachable')
    await sleep(pause)
    return reach(address, later)
  }
}

/** Raw TCP, usually on port 9100. A write that makes no headway for `stallMs` gives up. */
export async function openNetworkLink(address: NetworkAddress, stallMs: number): Promise<Link> {
  const socket = await reach(address)
  const ear = new Ear(() => socket.closed)
  let isBroken = false
  let isFinished = false
  socket.on('data', (data: Buffer) => ear.hear(data))
  socket.on('error', () => {
    isBroken = true
  })
  socket.on('close', () => ear.notify())

  async function writePart(part: Buffer): Promise<void> {
    if (await ear.completes((done) => socket.write(part, done), stallMs)) return
    throw new PrinterTrouble(socket.destroyed ? 'cut_off' : 'silent')
  }

  return {
    async write(bytes) {
      for (let at = 0; at < bytes.length; at += WRITE_BYTES)
        await writePart(bytes.subarray(at, at + WRITE_BYTES))
    },
    async read(isWhole, patienceMs) {
      const answer = await ear.answer(isWhole, patienceMs)
      if (!answer && socket.destroyed && !isFinished) throw new PrinterTrouble('cut_off')
      return answer
    },
    async finish(patienceMs) {
      // A printer that hung up first did not wait for the end.
      if (socket.readableEnded) return 'cut_off'
      isFinished = true
      socket.end()
      await ear.until(() => socket.closed, patienceMs)
      if (isBroken) return 'cut_off'
      return socket.readableEnded ? undefined : 'silent'
    },
    close() {
      // A plain close would leave the system sending what it still holds to a printer that wakes up later.
      if (socket.writableEnded || socket.destroyed) socket.destroy()
      else socket.resetAndDestroy()
    },
  }
}
