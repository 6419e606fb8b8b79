import { promisify } from 'node:util'
import type { PrintProblem } from '@core/printing/tables'
import type { SerialAddress } from '@shared/printer-target'
import { Ear, type Link, PrinterTrouble } from './link'

/** About a second's worth at the slowest speed, so that a slow line is not taken for a stalled one. */
const WRITE_BYTES = 1024

function problemOpening({ message }: Error): PrintProblem {
  // Windows says "Access denied" of a port that another program holds.
  if (/lock|busy|access denied/i.test(message)) return 'busy'
  return /permission denied/i.test(message) ? 'denied' : 'unplugged'
}

/** A serial port, or a Bluetooth printer that the system shows as one. It is held for one job only. */
export async function openSerialLink(address: SerialAddress, stallMs: number): Promise<Link> {
  const { SerialPort } = await import('serialport')
  const port = new SerialPort({
    path: address.path,
    baudRate: address.baud_rate,
    rtscts: address.flow_control === 'rts_cts',
    xon: address.flow_control === 'xon_xoff',
    // Dropping DTR between jobs resets some printers while they are still printing.
    hupcl: false,
    autoOpen: false,
  })
  await promisify(port.open.bind(port))().catch((error) => {
    throw new PrinterTrouble(problemOpening(error))
  })
  let isLost = false
  let isFinished = false
  const ear = new Ear(() => isLost)
  port.on('data', (data: Buffer) => ear.hear(data))
  for (const event of ['error', 'close', 'end']) {
    port.on(event, () => {
      isLost = true
      ear.notify()
    })
  }

  async function writePart(part: Buffer): Promise<void> {
    const isOut =
      port.isOpen &&
      (await ear.completes((done) => port.write(part, done), stallMs)) &&
      (await ear.completes((done) => port.drain(done), stallMs))
    if (!isOut) throw new PrinterTrouble(isLost || !port.isOpen ? 'cut_off' : 'silent')
  }

  return {
    async write(bytes) {
      for (let at = 0; at < bytes.length; at += WRITE_BYTES)
        await writePart(bytes.subarray(at, at + WRITE_BYTES))
    },
    async read(isWhole, patienceMs) {
      const answer = await ear.answer(isWhole, patienceMs)
      if (!answer && isLost) throw new PrinterTrouble('cut_off')
      return answer
    },
    async finish() {
      isFinished = !isLost
      return isLost ? 'cut_off' : undefined
    },
    async close() {
      // The system would otherwise give the rest of a failed job to a printer that wakes up later.
      if (port.isOpen && !isFinished) await new Promise((resolve) => port.flush(resolve))
      if (port.isOpen) await new Promise((resolve) => port.close(resolve))
    },
  }
}
