import { requireConnection } from '@core/connections/store'
import { requirePermission } from '@core/engine/admit'
import { Id, text } from '@core/engine/fields'
import { refusal } from '@shared/failure'
import { DRIVE_BACKUPS_KEPT, DRIVE_PURPOSES } from '@shared/google'
import type { MessageKey } from '@shared/locales'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { type AskContext, ask, type Work } from '../frame/types'
import type { DriveConnector } from './google'

// A file is on one computer and the token on the authority, so an upload passes through these piece by piece.

const needs = Can.ConnectServices
const Bytes = z.int().min(0)

async function withDrive<Result>(
  { read, use }: AskContext,
  {
    connection_id,
    label,
    ...options
  }: { connection_id: string; label: MessageKey } & Parameters<AskContext['use']>[3],
  work: (work: Work<DriveConnector>) => Promise<Result>,
): Promise<Result> {
  await read((db) => requireConnection(db, connection_id, 'google'))
  return use(connection_id, label, work, options)
}

/** Where the offline-access flow ends: it trades the browser's code for a token that lasts. */
const connectAccount = ask({
  name: 'google.connectAccount',
  needs,
  input: z.strictObject({
    connection_id: Id,
    auth_code: text(2000).min(1),
    client_id: text(200),
    type: z.literal('drive'),
    code_verifier: text(200).min(1),
    redirect_uri: text(200).min(1),
  }),
  run: ({ connection_id, client_id, type: _type, ...consent }, context) =>
    withDrive(context, { connection_id, label: 'google.jobs.authorise', isTest: true }, async (work) => {
      if (client_id !== work.field('client_id')) throw refusal('errors.changedMeanwhile')
      await work.connector.takeConsent(work, consent)
      return { account: await work.connector.test(work) }
    }),
})

const beginUpload = ask({
  name: 'google.beginUpload',
  needs,
  input: z.strictObject({
    connection_id: Id,
    purpose: z.enum(DRIVE_PURPOSES),
    name: text(250).min(1),
    bytes: Bytes.min(1),
    /** The station that has the file. */
    origin: Id,
  }),
  run({ connection_id, ...upload }, context) {
    if (upload.purpose === 'backup') requirePermission(context.actor, 'admin')
    const line = { connection_id, label: `google.jobs.${upload.purpose}`, subject: upload.name } as const
    return withDrive(context, line, async (work) => ({
      session: await work.connector.begin(work, { ...upload, shop: context.shop }),
    }))
  },
})

const putChunk = ask({
  name: 'google.putChunk',
  needs,
  input: z.strictObject({
    connection_id: Id,
    session: z.string().max(4000),
    bytes: Bytes,
    offset: Bytes,
    base64: z.string().optional(),
  }),
  run: ({ connection_id, base64, ...chunk }, context) =>
    withDrive(context, { connection_id, label: 'google.jobs.upload', isQuiet: true }, (work) =>
      work.connector.put(work, { ...chunk, data: base64 ? Buffer.from(base64, 'base64') : undefined }),
    ),
})

/** Deletes all but a computer's newest backups, and one that arrived damaged. Returns those that are left. */
const tidyBackups = ask({
  name: 'google.tidyBackups',
  needs: { allOf: ['admin', needs] },
  input: z.strictObject({ connection_id: Id, origin: Id, damaged_id: text(200).optional() }),
  run: ({ connection_id, origin, damaged_id }, context) =>
    withDrive(context, { connection_id, label: 'google.jobs.backup', isQuiet: true }, async (work) => {
      const all = await work.connector.backups(work, origin)
      const kept = all.filter(({ id }) => id !== damaged_id).slice(0, DRIVE_BACKUPS_KEPT)
      for (const file of all) if (!kept.includes(file)) await work.connector.remove(work, file.id)
      return kept
    }),
})

export const messageAsks = [connectAccount, beginUpload, putChunk, tidyBackups] as const
