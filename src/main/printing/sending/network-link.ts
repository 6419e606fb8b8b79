import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { NetworkAddress } from '@shared/printer-target'
import { type Link, PrinterTrouble } from './link'

const CONNECT_PATIENCE_MS = 4000
/** Many printers take one connection at a time, and refuse the next for a moment. */
const REFUSED_PAUSES_MS = [150, 600]
const WRITE_BYTES = 16_384
const KEPT_ANSWER_BYTES = 1024

async function reach(address: NetworkAddress, pauses = REFUSED_PAUSES_MS): Promise<Socket> {
  const socket = connect({ ...address, noDelay: true })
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
  let heard: Buffer = Buffer.alloc(0)
  let isBroken = false
  let isFinished = false
  let onNews = (): void => {}
  socket.on('data', (data: Buffer) => {
    heard = Buffer.concat([heard, data]).subarray(-KEPT_ANSWER_BYTES)
    onNews()
  })
  socket.on('error', () => {
    isBroken = true
  })
  socket.on('close', () => onNews())

  function until(isMet: () => boolean, patienceMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(isMet()), patienceMs)
      onNews = () => {
        if (!isMet() && !socket.closed) return
        clearTimeout(timer)
        resolve(isMet())
      }
      onNews()
    })
  }

  async function writePart(part: Buffer): Promise<void> {
    let isTaken = false
    socket.write(part, (error) => {
      isTaken = !error
      onNews()
    })
    if (!(await until(() => isTaken, stallMs)))
      throw new PrinterTrouble(socket.destroyed ? 'cut_off' : 'silent')
  }

  return {
    async write(bytes) {
      for (let at = 0; at < bytes.length; at += WRITE_BYTES)
        await writePart(bytes.subarray(at, at + WRITE_BYTES))
    },
    async read(count, patienceMs) {
      if (!(await until(() => heard.length >= count, patienceMs))) {
        if (socket.destroyed && !isFinished) throw new PrinterTrouble('cut_off')
        return undefined
      }
      const answer = heard.subarray(0, count)
      heard = heard.subarray(count)
      return answer
    },
    async finish(patienceMs) {
      // A printer that hung up first did not wait for the end.
      if (socket.readableEnded) return 'cut_off'
      isFinished = true
      socket.end()
      await until(() => socket.closed, patienceMs)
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
