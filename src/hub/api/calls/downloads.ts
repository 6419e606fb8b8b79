import { requireLinesInSight } from '@core/calls/lines'
import { parseInput, requirePermission } from '@core/engine/admit'
import { says } from '@core/engine/fields'
import { Refusal } from '@shared/failure'
import { webAddress } from '@shared/integrations'
import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import { type Caller, callerOf } from '../callers'
import { failureBody, translatorFor } from '../failures'
import { type Gates, MAX_PAYLOAD_BYTES } from '../gates'
import { HttpRefusal } from '../http-refusal'
import { FetchError, fetchAllowed } from '../outbound'
import { reachOf } from '../reach'
import { isOwnPath, readOwn } from './contents'
import { type KnownFile, mediaOf } from './media'

const IMAGES_PER_GROUP = 3
const MAX_BYTES = { image: MAX_PAYLOAD_BYTES, audio: 5 * MAX_PAYLOAD_BYTES }
const TIMEOUT_MS = 30_000

type Kind = keyof typeof MAX_BYTES

const WebAddress = z
  .string()
  .max(2000)
  .refine((text) => webAddress(text) !== undefined, says('integrations.errors.notAnAddress'))

export const CallRecord = z.object({ content_url: WebAddress })
const ImageGroup = z.object({ payload: z.array(WebAddress).min(1).max(IMAGES_PER_GROUP) })

async function fetchBytes(caller: Caller, url: URL, maxBytes: number): Promise<Buffer> {
  // A hub may go by several names, so the shop's own content is known by its path, and is read without the network.
  if (isOwnPath(caller, url.pathname)) return readOwn(caller, url.pathname)
  try {
    const reach = await reachOf(caller.backend)
    const { status, bytes } = await fetchAllowed(url.href, reach, { maxBytes, timeoutMs: TIMEOUT_MS })
    if (!bytes) throw new HttpRefusal(502, 'integrations.problems.status', { status })
    return bytes
  } catch (error) {
    if (!(error instanceof FetchError)) throw error
    const isForbidden = error.problem === 'notAllowed' || error.problem === 'privateAddress'
    throw new HttpRefusal(isForbidden ? 403 : 502, `integrations.problems.${error.problem}`)
  }
}

/** Only the kind of file that was asked for comes back, so these calls read nothing else from an allowed host. */
async function download(caller: Caller, address: string, kind: Kind): Promise<KnownFile & { name: string }> {
  const url = new URL(address)
  const bytes = await fetchBytes(caller, url, MAX_BYTES[kind])
  const media = mediaOf(bytes)
  if (!media?.media_type.startsWith(kind)) throw new HttpRefusal(415, `integrations.http.not.${kind}`)
  const stem = (url.pathname.split('/').at(-1) ?? '').replace(/\.\w*$/, '').replace(/[^\w-]+/g, '_')
  return { ...media, bytes, name: `${stem.slice(0, 80) || kind}.${media.extension}` }
}

/** A group is a JSON list, or the parameter repeated, with or without brackets. */
function addressesIn(query: Record<string, unknown>): unknown {
  const payload = query.payload ?? query['payload[]']
  if (typeof payload !== 'string') return payload
  try {
    return JSON.parse(payload)
  } catch {
    return [payload]
  }
}

/** The staff of a phone line hear only the calls on it. */
async function isRecordingOn({ backend }: Caller, lineIds: string[], address: string): Promise<boolean> {
  const call = await backend.read((db) =>
    db
      .selectFrom('call_records')
      .select('id')
      .where('line_id', 'in', lineIds)
      .where('record_file', '=', address)
      .executeTakeFirst(),
  )
  return call !== undefined
}

export function downloadRoutes(app: FastifyInstance, gates: Gates): void {
  app.post(
    '/shops/:shop_id/customers/call_record',
    { onRequest: gates.scoped('calls:read', 'transfers') },
    async (request, reply) => {
      const caller = callerOf(request)
      const lines = await caller.backend.read((db) => requireLinesInSight(db, caller.actor))
      const { content_url } = parseInput(CallRecord, request.body)
      if (lines && !(await isRecordingOn(caller, lines, content_url)))
        requirePermission(caller.actor, 'admin')
      const { bytes, media_type, name } = await download(caller, content_url, 'audio')
      return reply
        .header('content-type', `${media_type}; name="${name}"`)
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(bytes)
    },
  )

  app.get<{ Querystring: Record<string, unknown> }>(
    '/panama/export/images',
    { onRequest: gates.scoped('contents:read', 'transfers') },
    async (request) => {
      const { payload } = parseInput(ImageGroup, { payload: addressesIn(request.query) })
      const images = payload.map(async (url) => {
        try {
          const { bytes, media_type, name } = await download(callerOf(request), url, 'image')
          return { url, success: true, name, content_type: media_type, base64: bytes.toString('base64') }
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
          return { url, ...failureBody(error.failure, translatorFor(request)) }
        }
      })
      return { success: true, data: await Promise.all(images) }
    },
  )
}
