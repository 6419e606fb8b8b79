import { rmSync } from 'node:fs'
import { join } from 'node:path'

export function factsFile(folder: string): string {
  return join(folder, 'analytics.duckdb')
}

/** The log goes first: left alone, it would be replayed into the next file. */
export function discardFacts(folder: string): void {
  for (const suffix of ['.wal', '.tmp', ''])
    rmSync(factsFile(folder) + suffix, { force: true, recursive: true })
}
