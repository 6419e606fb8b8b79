import { createHash, randomBytes } from 'node:crypto'

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex')
}

/** Too long to guess, so that a plain hash is enough to store. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url')
}
