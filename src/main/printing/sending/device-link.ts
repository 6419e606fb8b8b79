import { constants } from 'node:fs'
import { type FileHandle, open, stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { PrintProblem } from '@core/printing/tables'
import { type Link, PrinterTrouble } from './link'

const POLL_MS = 4
const READ_BYTES = 256
const PROBLEMS_OPENING: Record<string, PrintProblem> = { EACCES: 'denied', EPERM: 'denied', EBUSY: 'busy' }

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? ''
}

/** It never creates a file, and refuses a plain one, such as a shell leaves where an unplugged printer was. */
async function openDevice(path: string): Promise<{ file: FileHandle; isTwoWay: boolean }> {
  try {
    const kind = await stat(path)
    const isTwoWay = kind.isCharacterDevice()
    if (!isTwoWay && !kind.isFIFO()) throw new Error('Not a device')
    // A blocking write could not be called off, and would print whenever the printer came back.
    const flags = constants.O_NONBLOCK | constants.O_NOCTTY
    return { file: await open(path, flags | (isTwoWay ? constants.O_RDWR : constants.O_WRONLY)), isTwoWay }
  } catch (error) {
    throw new PrinterTrouble(PROBLEMS_OPENING[codeOf(error)] ?? 'unplugged')
  }
}

/** A USB printer's device file, such as /dev/usb/lp0. A write that makes no headway for `stallMs` gives up. */
export async function openDeviceLink(path: string, stallMs: number): Promise<Link> {
  const { file, isTwoWay } = await openDevice(path)
  let heard: Buffer = Buffer.alloc(0)

  async function writeSome(bytes: Buffer, at: number): Promise<number> {
    const deadline = Date.now() + stallMs
    while (Date.now() < deadline) {
      try {
        return (await file.write(bytes, at, bytes.length - at)).bytesWritten
      } catch (error) {
        if (codeOf(error) !== 'EAGAIN')
          throw new PrinterTrouble(codeOf(error) === 'ENOSPC' ? 'no_paper' : 'cut_off')
        await sleep(POLL_MS)
      }
    }
    throw new PrinterTrouble('silent')
  }

  async function read(isWhole: (heard: Buffer) => boolean, patienceMs: number): Promise<Buffer | undefined> {
    const deadline = Date.now() + patienceMs
    do {
      try {
        const { buffer, bytesRead } = await file.read(Buffer.alloc(READ_BYTES), 0, READ_BYTES, null)
        heard = Buffer.concat([heard, buffer.subarray(0, bytesRead)]).subarray(-READ_BYTES)
      } catch (error) {
        // A printer that cannot talk back refuses the read itself.
        if (codeOf(error) === 'EINVAL') return undefined
        if (codeOf(error) !== 'EAGAIN') throw new PrinterTrouble('cut_off')
      }
      if (isWhole(heard)) {
        const answer = heard
        heard = Buffer.alloc(0)
        return answer
      }
      await sleep(POLL_MS)
    } while (Date.now() < deadline)
    return undefined
  }

  return {
    async write(bytes) {
      for (let at = 0; at < bytes.length; ) at += await writeSome(bytes, at)
    },
    read: isTwoWay ? read : undefined,
    // Closing discards a USB transfer that is under way, and a write of nothing waits for that transfer.
    finish: () =>
      writeSome(Buffer.alloc(1), 1).then(
        () => undefined,
        (trouble: PrinterTrouble) => trouble.problem,
      ),
    close: () => file.close().catch(() => {}),
  }
}
