import { parentPort, workerData } from 'node:worker_threads'
import { digestOf } from './digest'

// Works out a backup's checksum on one core while the other walks its pages.

parentPort?.postMessage(await digestOf(workerData.file, workerData.bytes))
