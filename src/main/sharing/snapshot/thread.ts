import { parentPort, workerData } from 'node:worker_threads'
import { toFailure } from '@shared/failure'
import { buildSnapshot } from './build'
import type { BuildMessage } from './make'

// A large shop's snapshot takes a minute, during which its host must go on selling.

const say = (message: BuildMessage): void => parentPort?.postMessage(message)

try {
  say({ cursor: await buildSnapshot(workerData, (done, total) => say({ done, total })) })
} catch (error) {
  say({ failure: toFailure(error) })
}
