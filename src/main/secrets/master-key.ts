import { randomBytes, scryptSync } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { refusal } from '@shared/failure'
import { replaceFile } from '../durable-file'
import type { Keychain } from './keychain'

/** What guards the key: the system's keychain, `SAMPAN_SECRET_KEY`, or only the permissions of a file. */
export type Protection = 'system' | 'passphrase' | 'none'

export interface MasterKey {
  key: Buffer
  protection: Protection
}

const KEY_BYTES = 32

/** The same in every process that is given the passphrase, so that hubs on several computers read each other's secrets. */
export function keyFromPassphrase(passphrase: string): MasterKey {
  return { key: scryptSync(passphrase, 'sampan secrets', KEY_BYTES), protection: 'passphrase' }
}

function keyFile(directory: string): string {
  return join(directory, 'master-key.json')
}

export function hasStoredKey(directory: string): boolean {
  return existsSync(keyFile(directory))
}

/** The folder's key, made on first use, and moved under the keychain as soon as there is one. */
export async function storedKey(directory: string, keychain: Keychain): Promise<MasterKey> {
  const file = keyFile(directory)
  // Written before anything is awaited, so that two callers cannot each make one.
  if (!existsSync(file))
    replaceFile(file, JSON.stringify({ plain: randomBytes(KEY_BYTES).toString('base64') }))
  const stored: { plain?: string; wrapped?: string } = JSON.parse(readFileSync(file, 'utf8'))
  const plain = stored.plain ?? (await keychain('unwrap', stored.wrapped ?? ''))
  if (!plain) throw refusal('secrets.locked')
  const key = Buffer.from(plain, 'base64')
  if (stored.wrapped) return { key, protection: 'system' }
  const wrapped = await keychain('wrap', plain)
  // A keychain that forgets between two processes would lose every secret.
  if (!wrapped || (await keychain('unwrap', wrapped)) !== plain) return { key, protection: 'none' }
  replaceFile(file, JSON.stringify({ wrapped }))
  return { key, protection: 'system' }
}
