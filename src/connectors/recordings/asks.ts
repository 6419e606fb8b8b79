import { Id } from '@core/engine/fields'
import type { Db } from '@core/tables'
import { audioTypeOf } from '@shared/audio'
import { refusal } from '@shared/failure'
import { SqliteAdapter } from 'kysely'
import { z } from 'zod'
import { FetchError, fetchAllowed } from '../../hub/api/outbound'
import { reachOf } from '../../hub/api/reach'
import { type AskContext, ask } from '../frame/types'

const LIMITS = { maxBytes: 26_214_400, timeoutMs: 30_000 }

async function fetched({ read }: AskContext, address: string): Promise<string> {
  const kind = (await read(async (db) => db.getExecutor().adapter instanceof SqliteAdapter))
    ? 'desktop'
    : 'postgres'
  try {
    const { status, bytes } = await fetchAllowed(address, await reachOf({ kind, read }), LIMITS)
    if (!bytes) throw refusal('integrations.problems.status', { status })
    return bytes.toString('base64')
  } catch (error) {
    if (!(error instanceof FetchError)) throw error
    if (error.problem === 'notAllowed')
      throw refusal('calls.errors.hostNotAllowed', { origin: new URL(address).origin })
    throw refusal(`integrations.problems.${error.problem}`)
  }
}

/** The sound that the shop holds for a call, or else the address at which its phone system keeps it. */
async function locate(db: Db, shopId: string, id: string): Promise<{ base64?: string; address?: string }> {
  const kept = await db.selectFrom('call_recordings').select('base64').where('id', '=', id).executeTakeFirst()
  if (kept) return kept
  const { record_file: address } = await db
    .selectFrom('call_records')
    .select('record_file')
    .where('id', '=', id)
    .executeTakeFirstOrThrow()
  const [, uploadId] = address.split(`/shops/${shopId}/contents/`)
  if (!uploadId) return { address }
  return (
    (await db.selectFrom('contents').select('base64').where('id', '=', uploadId).executeTakeFirst()) ?? {}
  )
}

/** It runs on the authority, so a station needs neither the recordings nor a way to the phone system. */
const recording = ask({
  name: 'calls.recording',
  needs: 'staff',
  input: z.strictObject({ id: Id }),
  async run({ id }, context) {
    const [call] = (await context.call('calls.page', { id })).rows
    const { base64: held, address } = call ? await context.read((db) => locate(db, context.shop.id, id)) : {}
    const base64 = address ? await fetched(context, address) : held
    if (base64 === undefined) throw refusal('calls.errors.noRecording')
    const media_type = audioTypeOf(base64)
    if (!media_type) throw refusal('calls.errors.notAudio')
    return { media_type, base64 }
  },
})

export const recordingAsks = [recording] as const
