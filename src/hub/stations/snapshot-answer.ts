import { PassThrough, type Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { toFailure } from '@shared/failure'
import type { Progress } from '@shared/rpc'
import type { Caller } from './authenticate'
import { HEARTBEAT_MS, type SnapshotLine } from './protocol'

/** Streams a station's snapshot, and the progress of making it. A second request from a station ends its first. */
export class SnapshotAnswers {
  private readonly running = new Map<string, Readable>()

  answer(caller: Caller): Readable {
    const key = `${caller.shop.id} ${caller.station.id}`
    const body = new PassThrough()
    const ending = new AbortController()
    this.running.get(key)?.destroy()
    this.running.set(key, body)
    body.once('close', () => {
      ending.abort()
      if (this.running.get(key) === body) this.running.delete(key)
    })
    // A station finds out that its download was cut short by the file's size.
    fill(body, caller, ending.signal).catch(() => body.destroy())
    return body
  }
}

async function fill(body: PassThrough, { shop, station }: Caller, signal: AbortSignal): Promise<void> {
  const say = (line: SnapshotLine): void => void body.write(`${JSON.stringify(line)}\n`)
  let latest: Progress = { step: 'sharing.preparing', done: 0 }
  const progress = (step: Progress): void => {
    latest = step
    say({ progress: step })
  }
  progress(latest)
  const heartbeat = setInterval(() => progress(latest), HEARTBEAT_MS)
  const snapshot = await shop
    .snapshot({ holds_confidential: station.holds_confidential, progress, signal })
    .catch((error) => say({ failure: toFailure(error) }))
    .finally(() => clearInterval(heartbeat))
  if (!snapshot) return void body.end()
  const { data, ...description } = snapshot
  say({ snapshot: description })
  await pipeline(data, body)
}
