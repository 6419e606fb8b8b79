import { existsSync, readFileSync, statSync } from 'node:fs'
import { arch, cpus, release, totalmem } from 'node:os'
import { basename } from 'node:path'
import { MIGRATIONS } from '@core/migrations'
import { version } from '../../../package.json'
import { freeBytes, megabytes } from '../backup/disk'
import { readOutcomes, readPlan } from '../backup/plan'
import { saveZip } from '../backup/zip'
import { databaseFile } from '../paths'
import { conditionOf } from './condition'
import { placeOf } from './location'
import { logFiles } from './log'

function sizeInMegabytes(file: string): number | null {
  return existsSync(file) ? megabytes(statSync(file).size) : null
}

/** Each fact is chosen by name. No path is among them, because paths hold the names of people and shops. */
async function factsOf(folder: string): Promise<object> {
  const { folder: chosen, ...plan } = readPlan(folder)
  const { last, failed } = readOutcomes(folder)
  return {
    made_at: new Date().toISOString(),
    sampan: {
      version,
      format: MIGRATIONS.length,
      electron: process.versions.electron,
      node: process.versions.node,
    },
    system: {
      platform: process.platform,
      release: release(),
      arch: arch(),
      cores: cpus().length,
      memory_mb: megabytes(totalmem()),
    },
    shop: {
      file_mb: sizeInMegabytes(databaseFile(folder)),
      log_mb: sizeInMegabytes(`${databaseFile(folder)}-wal`),
      free_mb: await freeBytes(folder).then(megabytes, () => null),
      place: placeOf(folder),
      condition: conditionOf(folder),
    },
    backups: {
      ...plan,
      has_chosen_folder: chosen !== null,
      last_at: last && new Date(last.at).toISOString(),
      failed_with: failed?.failure.message_code,
    },
  }
}

/** The logs, and facts about the computer. It never opens the shop, so it holds none of it, and works when that is damaged. */
export async function saveSupportBundle(
  folder: string,
  file: string,
  signal: AbortSignal,
): Promise<{ file: string }> {
  const logs = logFiles(folder)
    .filter((path) => existsSync(path))
    .map((path) => ({ name: `logs/${basename(path)}`, content: readFileSync(path) }))
  await saveZip(
    file,
    [{ name: 'facts.json', content: JSON.stringify(await factsOf(folder), null, 2) }, ...logs],
    signal,
  )
  return { file }
}
