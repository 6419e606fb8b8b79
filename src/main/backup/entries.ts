import { randomUUID } from 'node:crypto'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { NoInput } from '@core/engine/fields'
import { SHOP_WORRIES, type ShopWorry } from '@shared/backups'
import { defined } from '@shared/collections'
import { Refusal, toFailure } from '@shared/failure'
import { z } from 'zod'
import { findDamageInSteps, sizeOf } from '../db/structure'
import { clearCondition, conditionOf, isKnownDamaged, markDamaged } from '../faults/condition'
import { classifyPlace, placeOf } from '../faults/location'
import { log } from '../faults/log'
import { type JobContext, job, task } from '../host/entries'
import { secretsOf } from '../secrets'
import { explainWriting, freeBytes, isSameDisk, MEGABYTE, watch } from './disk'
import { exportShop } from './open-export/export-shop'
import {
  backupFolder,
  hasUnsavedWork,
  Interval,
  isDue,
  isOverdue,
  KeptDays,
  readOutcomes,
  readPlan,
  type Standing,
  saveOutcomes,
  savePlan,
} from './plan'
import { backupsIn, rotate, type StoredBackup, unusedFile } from './rotation'
import { writeBackup } from './write'

const LOW_DISK = 200 * MEGABYTE
/** After a night or a weekend every backup is late, until the schedule has had its first turns. */
const GRACE_SECONDS = 600

async function standingOf({ db, folder, now }: JobContext): Promise<Standing> {
  const station = await db.selectFrom('station').select(['id', 'version']).executeTakeFirstOrThrow()
  return { plan: readPlan(folder), outcomes: readOutcomes(folder), station, now }
}

async function writeAndNote(file: string, isAutomatic: boolean, context: JobContext): Promise<StoredBackup> {
  const manifest = await writeBackup(file, isAutomatic, context)
  const { made_at, station_id, version, bytes, verified } = manifest
  saveOutcomes(context.folder, { last: { at: made_at, file, station_id, version } })
  if (verified === 'rows' && isKnownDamaged(context.folder)) clearCondition(context.folder)
  log.info('backup.made', { bytes, verified, ms: Date.now() - made_at })
  return { ...manifest, file }
}

async function backUpToFolder(isAutomatic: boolean, context: JobContext): Promise<StoredBackup> {
  const { folder, shop, now } = context
  const { plan, station } = await standingOf(context)
  const target = backupFolder(folder)
  const owner = { shop, stationId: station.id }
  // A chosen folder that is missing is a drive that is unplugged. Making it would fill the wrong disk.
  if (!plan.folder) await mkdir(target, { recursive: true, mode: 0o700 })
  // Also beforehand, so that keeping fewer days makes room on a full disk. A damaged shop needs all that it has.
  if (!isKnownDamaged(folder)) await rotate(target, owner, plan.keep_days)
  const backup = await writeAndNote(unusedFile(target, owner, now), isAutomatic, context)
  await rotate(target, owner, plan.keep_days, backup.file)
  return backup
}

const runBackup = job({
  name: 'backups.run',
  needs: 'admin',
  lane: 'backups',
  reads: [],
  input: z.strictObject({ is_automatic: z.boolean().default(false) }),
  async run({ is_automatic }, context) {
    try {
      const backup = await backUpToFolder(is_automatic, context)
      saveOutcomes(context.folder, { failed: undefined })
      return backup
    } catch (error) {
      const failure = toFailure(explainWriting(error, backupFolder(context.folder)))
      if (!failure.cancelled) {
        saveOutcomes(context.folder, { failed: { at: context.now, failure } })
        log.error('backup.failed', error, { reason: failure.message_code })
      }
      throw new Refusal(failure)
    }
  },
})

const saveBackup = job({
  name: 'backups.save',
  needs: 'admin',
  lane: 'backups',
  reads: [],
  input: z.strictObject({ file: z.string().min(1) }),
  run: ({ file }, context) => writeAndNote(file, false, context),
})

/** The check after an unclean exit, for a file that is too large to wait for. */
const examineShop = job({
  name: 'backups.examine',
  needs: 'admin',
  lane: 'backups',
  reads: [],
  input: NoInput,
  async run(_input, context) {
    const { sqlite, folder } = context
    const damage = await findDamageInSteps(
      sqlite,
      'pages',
      watch(context, 'backups.steps.verifying', sizeOf(sqlite)),
    )
    log.info('check.done', { damage })
    if (damage) markDamaged(folder)
    else if (conditionOf(folder) === 'unchecked') clearCondition(folder)
    return { is_sound: !damage }
  },
})

/** It never touches the backups' folder, which may be on a network that does not answer. */
const backupStatus = job({
  name: 'backups.status',
  needs: 'admin',
  lane: 'lists',
  reads: [],
  input: NoInput,
  async run(_input, context) {
    const standing = await standingOf(context)
    return {
      ...standing.plan,
      folder: backupFolder(context.folder),
      last: standing.outcomes.last ?? null,
      failed: standing.outcomes.failed ?? null,
      restored: standing.outcomes.restored ?? null,
      has_unsaved_work: hasUnsavedWork(standing),
      is_due: isDue(standing),
    }
  },
})

const shopWorries = job({
  name: 'backups.worries',
  needs: 'staff',
  lane: 'lists',
  reads: [],
  input: NoInput,
  async run(_input, context) {
    const standing = await standingOf(context)
    const place = placeOf(context.folder)
    const holds: Record<ShopWorry, boolean> = {
      damaged: isKnownDamaged(context.folder),
      diskLow: (await freeBytes(context.folder)) < LOW_DISK,
      failing: Boolean(standing.outcomes.failed),
      overdue: isOverdue(standing) && (standing.plan.every_hours === 0 || process.uptime() > GRACE_SECONDS),
      synced: place === 'synced',
      network: place === 'network',
    }
    return SHOP_WORRIES.filter((worry) => holds[worry])
  },
})

const listBackups = task({
  name: 'backups.list',
  needs: 'admin',
  input: NoInput,
  async run(_input, { folder }) {
    const target = backupFolder(folder)
    // What a sync tool copies away outlives the disk.
    const is_same_disk =
      classifyPlace(target) === 'local' &&
      (await isSameDisk(target, folder).catch(() => !readPlan(folder).folder))
    return { backups: await backupsIn(target), is_same_disk }
  },
})

async function requireWritable(target: string): Promise<void> {
  const probe = join(target, `.sampan-${randomUUID()}`)
  try {
    await writeFile(probe, '')
    await rm(probe)
  } catch (error) {
    throw explainWriting(error, target)
  }
}

const changePlan = task({
  name: 'backups.configure',
  needs: 'admin',
  input: z.strictObject({
    /** The folder to keep backups in. */
    file: z.string().min(1).optional(),
    every_hours: Interval.optional(),
    keep_days: KeptDays.optional(),
  }),
  async run({ file, ...change }, { folder }) {
    if (file) await requireWritable(file)
    savePlan(folder, { ...readPlan(folder), ...defined({ ...change, folder: file }) })
    return readPlan(folder)
  },
})

const keyProtection = task({
  name: 'secrets.protection',
  needs: 'staff',
  input: NoInput,
  run: (_input, { folder }) => secretsOf(folder).protection(),
})

export const backupEntries = [
  runBackup,
  saveBackup,
  examineShop,
  backupStatus,
  shopWorries,
  listBackups,
  changePlan,
  keyProtection,
  exportShop,
]
