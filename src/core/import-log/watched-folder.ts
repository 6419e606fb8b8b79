import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { NoInput } from '../engine/fields'

export const watchedFolder = query({
  name: 'importLog.watchedFolder',
  needs: 'staff',
  reads: ['watched_folder'],
  input: NoInput,
  run: async (db) => (await db.selectFrom('watched_folder').selectAll().executeTakeFirst()) ?? null,
})

/** Its files are imported in the name of whoever chose it. */
export const watchFolder = command({
  name: 'importLog.watchFolder',
  kind: 'local',
  needs: Can.ManageSettings,
  /** `file` is the folder; without it, none is watched. */
  input: z.strictObject({ file: z.string().min(1).max(4096).optional() }),
  async run(tx, { file }, context) {
    const [before] = await tx.deleteFrom('watched_folder').returningAll().execute()
    if (!file) return
    const since = before?.path === file ? before.since : context.now
    await tx
      .insertInto('watched_folder')
      .values({ id: context.newId(), path: file, user_id: context.actor.id, since })
      .execute()
  },
})

/** Whether the watched folder is to leave this content alone: it was imported, undone, or put to a person. */
export const isKnownContent = query({
  name: 'importLog.isKnownContent',
  needs: 'staff',
  reads: ['import_log'],
  input: z.strictObject({ digest: z.string().length(64) }),
  async run(db, { digest }) {
    const earlier = await db
      .selectFrom('import_files')
      .innerJoin('import_log', 'import_log.id', 'import_files.import_id')
      .select(['outcome', 'origin'])
      .where('digest', '=', digest)
      .execute()
    // The folder finishes what it was itself cut off in, and tries for itself what was refused elsewhere.
    return earlier.some(
      ({ outcome, origin }) => outcome !== (origin === 'folder' ? 'interrupted' : 'refused'),
    )
  },
})
