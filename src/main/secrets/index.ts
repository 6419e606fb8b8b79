import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '../durable-file'
import { type Keychain, systemKeychain } from './keychain'
import { hasStoredKey, keyFromPassphrase, type MasterKey, type Protection, storedKey } from './master-key'

export type { Protection }

export interface Sealer {
  protection(): Promise<Protection>
  /** A text that is safe to keep in a local or confidential table. */
  seal(secret: string): Promise<string>
  /** Nothing, if it was sealed under another key: on another computer, say, before a restore. */
  unseal(sealed: string): Promise<string | undefined>
}

/** Secrets by name, in files that no backup, export or support bundle holds. */
export interface Secrets extends Sealer {
  get(name: string): Promise<string | undefined>
  set(name: string, secret: string): Promise<void>
  delete(name: string): void
}

const CIPHER = 'aes-256-gcm'
const NONCE_BYTES = 12
const TAG_BYTES = 16
export const SEALED_PREFIX = 'sealed.1.'

function sealerOver(load: () => MasterKey | Promise<MasterKey>): Sealer {
  let loading: Promise<MasterKey> | undefined
  function master(): Promise<MasterKey> {
    loading ??= (async () => load())().catch((error) => {
      loading = undefined
      throw error
    })
    return loading
  }
  return {
    protection: async () => (await master()).protection,
    async seal(secret) {
      const nonce = randomBytes(NONCE_BYTES)
      const cipher = createCipheriv(CIPHER, (await master()).key, nonce)
      const body = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()])
      return SEALED_PREFIX + Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url')
    },
    async unseal(sealed) {
      const { key } = await master()
      const bytes = Buffer.from(sealed.slice(SEALED_PREFIX.length), 'base64url')
      try {
        const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
          authTagLength: TAG_BYTES,
        })
        decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES))
        return Buffer.concat([
          decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
          decipher.final(),
        ]).toString()
      } catch {
        return undefined
      }
    },
  }
}

/** For a hub, which has no shop's folder. Without a passphrase the key is one that everybody knows. */
export function hubSealer(passphrase = process.env.SAMPAN_SECRET_KEY): Sealer {
  return sealerOver(() =>
    passphrase ? keyFromPassphrase(passphrase) : { ...keyFromPassphrase(''), protection: 'none' },
  )
}

export function secretsFolder(folder: string): string {
  return join(folder, 'secrets')
}

export function openSecrets(folder: string, keychain: Keychain): Secrets {
  const directory = secretsFolder(folder)
  const passphrase = process.env.SAMPAN_SECRET_KEY
  // A passphrase that is set later must not orphan what the folder's own key has sealed.
  const sealer = sealerOver(() =>
    passphrase && !hasStoredKey(directory) ? keyFromPassphrase(passphrase) : storedKey(directory, keychain),
  )
  const fileOf = (name: string): string => join(directory, `${encodeURIComponent(name)}.secret`)
  return {
    ...sealer,
    // Reading makes no key: one start without the passphrase would otherwise orphan all that it had sealed.
    get: async (name) =>
      existsSync(fileOf(name)) && (passphrase || hasStoredKey(directory))
        ? sealer.unseal(readFileSync(fileOf(name), 'utf8'))
        : undefined,
    set: async (name, secret) => replaceFile(fileOf(name), await sealer.seal(secret)),
    delete: (name) => rmSync(fileOf(name), { force: true }),
  }
}

const opened = new Map<string, Secrets>()

/** The secrets of the shop in a folder, from any process. The keychain is asked once, at the first use. */
export function secretsOf(folder: string): Secrets {
  const secrets =
    opened.get(folder) ?? openSecrets(folder, systemKeychain(join(secretsFolder(folder), 'profile')))
  opened.set(folder, secrets)
  return secrets
}
