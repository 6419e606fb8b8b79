import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { Scanner } from '@core/packing/tables'
import { type HeardScan, type ScannerState, serialScan } from '@shared/scanning/scan'
import type { SerialPort } from 'serialport'
import { type Frame, FrameReader } from './frames'
import { deviceStamp, listPorts, locate } from './ports'
import { Scale } from './scale'

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 4000
const POLL_MS = 1500
/** How long after its last byte a code without a suffix is taken as whole. */
const SILENCE_MS = 100
/** For a scanner known to send a suffix, a pause is more likely a slow link than the code's end. */
const LONG_SILENCE_MS = 600
const WITHOUT_PARITY = 0x7f

export interface LinkListener {
  onScan(heard: HeardScan): void
  onStateChange(): void
  onWeightChange(): void
}

function stateAfter(error: unknown): ScannerState {
  const message = error instanceof Error ? error.message : ''
  // Windows says "Access denied" of a port that another program holds.
  if (/lock|busy|access denied/i.test(message)) return 'busy'
  return /permission denied/i.test(message) ? 'denied' : 'missing'
}

/** Half of a scale's line would be another weight, so only its ending completes it. Many add a parity bit. */
function weighingReader(scale: Scale): (chunk: Buffer) => void {
  const frames = new FrameReader()
  return (chunk) => {
    for (const { text } of frames.push(chunk.map((byte) => byte & WITHOUT_PARITY))) scale.hear(text)
  }
}

/** Keeps one serial scanner or scale open for as long as it is wanted, through any unplugging. */
export class SerialLink {
  readonly scanner: Scanner
  state: ScannerState = 'connecting'
  /** The port that it was last found on. */
  path: string
  readonly scale: Scale | undefined
  private readonly listener: LinkListener
  private readonly portsOfOthers: () => string[]
  private readonly stopping = new AbortController()
  private readonly running: Promise<void>

  constructor(scanner: Scanner, listener: LinkListener, portsOfOthers: () => string[]) {
    this.portsOfOthers = portsOfOthers
    this.scanner = scanner
    this.path = scanner.path
    this.listener = listener
    this.scale = scanner.kind === 'scale' ? new Scale(scanner.unit, listener.onWeightChange) : undefined
    this.running = this.keepOpen()
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    await this.running
  }

  private setState(state: ScannerState): void {
    if (state === this.state) return
    this.state = state
    this.listener.onStateChange()
  }

  private async keepOpen(): Promise<void> {
    const { signal } = this.stopping
    let retryMs = FIRST_RETRY_MS
    while (!signal.aborted) {
      try {
        await this.readUntilLost(await this.open())
        retryMs = FIRST_RETRY_MS
        this.setState('missing')
      } catch (error) {
        this.setState(stateAfter(error))
      }
      await sleep(retryMs, undefined, { signal }).catch(() => {})
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS)
    }
  }

  private async open(): Promise<SerialPort> {
    const { SerialPort } = await import('serialport')
    const path = locate(
      this.scanner,
      this.scanner.vendor_id === null ? [] : await listPorts(),
      this.portsOfOthers(),
    )
    if (!path) throw new Error('No port has this scanner')
    const port = new SerialPort({ path, baudRate: this.scanner.baud_rate, autoOpen: false })
    await promisify(port.open.bind(port))()
    this.path = path
    return port
  }

  private scanningReader(isPresent: () => Promise<boolean>): (chunk: Buffer) => void {
    const frames = new FrameReader()
    let silence: NodeJS.Timeout | undefined
    const deliver = ({ text, suffix }: Frame): void =>
      this.listener.onScan(serialScan(text, this.path, suffix))
    // Silence also follows a cable that is pulled out in mid-code, and that half is dropped.
    const endBySilence = async (): Promise<void> => {
      const [frame] = frames.flush()
      if (frame && (await isPresent())) deliver(frame)
    }
    return (chunk) => {
      for (const frame of frames.push(chunk)) deliver(frame)
      clearTimeout(silence)
      silence = setTimeout(endBySilence, frames.hasSuffixes ? LONG_SILENCE_MS : SILENCE_MS)
    }
  }

  private async readUntilLost(port: SerialPort): Promise<void> {
    const lost = new AbortController()
    const signal = AbortSignal.any([lost.signal, this.stopping.signal])
    for (const event of ['error', 'close', 'end']) port.on(event, () => lost.abort())
    const stamp = await deviceStamp(this.path)
    const isPresent = async (): Promise<boolean> =>
      (await deviceStamp(this.path)) === stamp && !signal.aborted
    port.on('data', this.scale ? weighingReader(this.scale) : this.scanningReader(isPresent))
    try {
      this.setState('connected')
      // An unplugged port often says nothing, and goes on claiming to be open.
      while (await isPresent()) await sleep(POLL_MS, undefined, { signal }).catch(() => {})
    } finally {
      lost.abort()
      port.removeAllListeners('data')
      this.scale?.forget()
      if (port.isOpen) await new Promise((resolve) => port.close(resolve))
    }
  }
}
