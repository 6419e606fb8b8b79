import { once } from 'node:events'
import { existsSync, realpathSync } from 'node:fs'
import { appendFile, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Worker } from 'node:worker_threads'
import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { openForReading, type Sqlite } from '../db/sqlite'
import { type Depth, findDamageInSteps, isDamage, readPragma, sizeOf } from '../db/structure'
import { syncFolder } from '../durable-file'
import { markDamaged } from '../faults/condition'
import { builtFile } from '../paths'
import { explainWriting, MEGABYTE, requireRoom, type Watching, watch, withFile } from './disk'
import { encodeManifest, type Manifest, readManifest } from './manifest'

const PAGES_PER_STEP = 4096
/** Matching every row with its indexes takes minutes in a larger file. */
const LARGEST_CHECKED_BY_ROW = 256 * MEGABYTE
/** Two bytes of SQLite's header say whether the file has a write-ahead log. A backup is whole without one. */
const JOURNAL_OFFSET = 18
const WITHOUT_LOG = Buffer.from([1, 1])
const SQLITE_HEADER = 'SQLite format 3'

export const DRAFT_ENDING = '.partial'

export type Contents = Pick<
  Manifest,
  'shop_id' | 'shop_name' | 'station_id' | 'prefix' | 'version' | 'format' | 'orders'
>

export interface BackupContext extends Watching {
  /** In a read transaction. Without one, each write to the shop would start the copy again. */
  sqlite: Sqlite
  folder: string
  now: number
}

export function depthFor(bytes: number): Depth {
  return bytes <= LARGEST_CHECKED_BY_ROW ? 'rows' : 'pages'
}

/** Nothing, for a file in which no shop was created. */
export function contentsOf(sqlite: Sqlite): Contents | undefined {
  const contents = sqlite
    .prepare<[], Omit<Contents, 'format'>>(`
      select shop.id as shop_id, shop.name as shop_name, station.id as station_id, station.prefix, station.version,
        (select count(*) from orders) as orders
      from shop, station`)
    .get()
  return contents && { ...contents, format: readPragma(sqlite, 'user_version') }
}

/** A slip of the hand must not put a backup over this shop's files, or over another's. */
async function refuseLiveFile(file: string, folder: string): Promise<void> {
  const isOwn =
    realpathSync(dirname(file)) === realpathSync(folder) &&
    /^shop\.(sqlite|lock|address)/i.test(basename(file))
  if (isOwn) throw refusal('backups.errors.liveFile', { file })
  if (!existsSync(file)) return
  if ((await stat(file)).isDirectory()) throw refusal('backups.errors.isFolder', { file })
  if (await readManifest(file)) return
  const { buffer } = await withFile(file, 'r', (handle) => handle.read(Buffer.alloc(SQLITE_HEADER.length)))
  if (buffer.toString() === SQLITE_HEADER) throw refusal('backups.errors.liveFile', { file })
}

export async function copyDatabase(
  source: Sqlite,
  file: string,
  onStep: (share: number) => void,
): Promise<void> {
  await source.backup(file, {
    progress({ totalPages, remainingPages }) {
      onStep(1 - remainingPages / totalPages)
      return PAGES_PER_STEP
    },
  })
}

async function copyPages(draft: string, context: BackupContext): Promise<void> {
  // Made here, so that it is private from its first byte.
  await withFile(draft, 'wx', async () => {})
  await copyDatabase(context.sqlite, draft, watch(context, 'backups.steps.copying', sizeOf(context.sqlite)))
  await withFile(draft, 'r+', (handle) => handle.write(WITHOUT_LOG, 0, WITHOUT_LOG.length, JOURNAL_OFFSET))
}

async function isSound(
  draft: string,
  expected: Contents,
  bytes: number,
  context: BackupContext,
): Promise<boolean> {
  let copy: Sqlite | undefined
  try {
    copy = openForReading(draft)
    const damage = await findDamageInSteps(
      copy,
      depthFor(bytes),
      watch(context, 'backups.steps.verifying', bytes),
    )
    return !damage && sizeOf(copy) === bytes && isDeepStrictEqual(contentsOf(copy), expected)
  } catch (error) {
    if (isDamage(error)) return false
    throw error
  } finally {
    copy?.close()
  }
}

/** A bad copy is the fault of the shop's own file, or of the disk that it went to. */
async function explainBadCopy(file: string, bytes: number, context: BackupContext): Promise<Error> {
  const onStep = watch(context, 'backups.steps.verifying', bytes)
  if (!(await findDamageInSteps(context.sqlite, depthFor(bytes), onStep)))
    return refusal('backups.errors.badCopy', { folder: dirname(file) })
  markDamaged(context.folder)
  return refusal('faults.damaged')
}

/** Returns the checksum of a sound copy. */
async function verify(
  draft: string,
  expected: Contents,
  bytes: number,
  context: BackupContext,
): Promise<string> {
  const thread = new Worker(builtFile('main', 'digest.js'), { workerData: { file: draft, bytes } })
  try {
    const [[sha256], isGood] = await Promise.all([
      once(thread, 'message'),
      isSound(draft, expected, bytes, context),
    ])
    if (isGood) return sha256
  } finally {
    await thread.terminate()
  }
  throw await explainBadCopy(draft, bytes, context)
}

async function removeDraft(draft: string): Promise<void> {
  for (const ending of ['', '-journal', '-wal', '-shm']) await rm(draft + ending, { force: true })
}

/** Copies the shop as the transaction sees it. The file gets its name only once it is verified and on disk. */
export async function writeBackup(
  file: string,
  isAutomatic: boolean,
  context: BackupContext,
): Promise<Manifest> {
  const target = dirname(file)
  const draft = join(target, `.${basename(file)}${DRAFT_ENDING}`)
  const contents = present(contentsOf(context.sqlite))
  const bytes = sizeOf(context.sqlite)
  try {
    await refuseLiveFile(file, context.folder)
    await removeDraft(draft)
    await requireRoom(target, bytes, context.folder)
    await copyPages(draft, context)
    const sha256 = await verify(draft, contents, bytes, context)
    const manifest = {
      made_at: context.now,
      is_automatic: isAutomatic,
      ...contents,
      bytes,
      sha256,
      verified: depthFor(bytes),
    }
    await appendFile(draft, encodeManifest(manifest), { flush: true })
    await rename(draft, file)
    syncFolder(target)
    return manifest
  } catch (error) {
    await removeDraft(draft).catch(() => {})
    throw explainWriting(error, target)
  }
}
