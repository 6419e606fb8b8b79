import { AUDIO_SIGNATURES } from '@shared/audio'
import type { FastifyReply } from 'fastify'

export interface Media {
  media_type: string
  extension: string
}

export interface KnownFile extends Media {
  bytes: Buffer
}

/** Each is matched against a file's first bytes, written in hexadecimal. */
const SIGNATURES: readonly (Media & { start: RegExp })[] = [
  { media_type: 'image/png', extension: 'png', start: /^89504e470d0a1a0a.{8}49484452/ },
  { media_type: 'image/jpeg', extension: 'jpg', start: /^ffd8ff/ },
  { media_type: 'image/gif', extension: 'gif', start: /^474946383[79]61/ },
  { media_type: 'image/webp', extension: 'webp', start: /^52494646.{8}57454250/ },
  { media_type: 'application/pdf', extension: 'pdf', start: /^255044462d/ },
  ...AUDIO_SIGNATURES,
]

const UNKNOWN: Media = { media_type: 'application/octet-stream', extension: 'bin' }

export const ACCEPTED_KINDS = SIGNATURES.map(({ extension }) => extension.toUpperCase()).join(', ')

/** What a file is by its content. Its name and the type that its sender claims count for nothing. */
export function mediaOf(bytes: Buffer): Media | undefined {
  const first = bytes.subarray(0, 16).toString('hex')
  const found = SIGNATURES.find(({ start }) => start.test(first))
  return found && { media_type: found.media_type, extension: found.extension }
}

/** Only pictures and sound open in a browser; anything else is a download. */
export function sendFile(reply: FastifyReply, bytes: Buffer, name: string): FastifyReply {
  const { media_type, extension } = mediaOf(bytes) ?? UNKNOWN
  const disposition = /^(image|audio)\//.test(media_type) ? 'inline' : 'attachment'
  return reply
    .type(media_type)
    .header('content-disposition', `${disposition}; filename="${name}.${extension}"`)
    .send(bytes)
}
