import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { discardFacts } from '../analytics/facts/location'
import type { Writer } from '../db/writer'
import { log } from '../faults/log'
import { daySumsFolder } from '../statistics/day-sums'

/**
 * Costs also stand in the files that reports are answered from, and in the write-ahead log. This clears them once after
 * a station is denied. A file notes that it was done, so that a crash or a file in use means another try at the next start.
 */
export async function clearWithheldFiles(folder: string, writer: Writer): Promise<void> {
  const done = join(folder, 'costs-cleared')
  try {
    await writer.read(async () => {
      if (writer.standing.holdsConfidential) return rmSync(done, { force: true })
      if (existsSync(done)) return
      rmSync(daySumsFolder(folder), { force: true, recursive: true })
      discardFacts(folder)
      const isBusy = writer.sqlite.pragma('wal_checkpoint(truncate)', { simple: true })
      if (!isBusy) writeFileSync(done, '')
    })
  } catch (error) {
    log.error('withheldFiles.uncleared', error)
  }
}
