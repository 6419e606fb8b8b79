import { generateKeyPair, privateDecrypt, publicEncrypt } from 'node:crypto'
import { promisify } from 'node:util'
import type { Db } from '@core/tables'
import type { Sealer } from '@main/secrets'
import { v7 } from 'uuid'
import type { ShopBackend } from '../../backend'

const OAEP = { oaepHash: 'sha256' }

export interface OpenKey {
  id: string
  privateKey: string
}

export function sealSecret(publicKey: string, secret: string): string {
  return publicEncrypt({ key: publicKey, ...OAEP }, Buffer.from(secret)).toString('base64')
}

export function openSecret(privateKey: string, sealed: string): string {
  return privateDecrypt({ key: privateKey, ...OAEP }, Buffer.from(sealed, 'base64')).toString()
}

async function makeCurrent(tx: Db, id: string): Promise<void> {
  await tx.updateTable('webhook_keys').set({ is_current: 0 }).where('is_current', '=', 1).execute()
  await tx.updateTable('webhook_keys').set({ is_current: 1 }).where('id', '=', id).execute()
}

/** Adds nothing if another process added a key since the `known` ones were read. */
async function addKey(shop: Pick<ShopBackend, 'write'>, sealer: Sealer, known: number): Promise<void> {
  const { publicKey, privateKey } = await promisify(generateKeyPair)('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  })
  const key = { id: v7(), public_key: publicKey, sealed_private_key: await sealer.seal(privateKey) }
  await shop.write(async (tx) => {
    if ((await tx.selectFrom('webhook_keys').select('id').execute()).length !== known) return
    await tx
      .insertInto('webhook_keys')
      .values({ ...key, is_current: 0 })
      .execute()
    await makeCurrent(tx, key.id)
  })
}

/**
 * The key that this authority can read, which it makes the current one. Earlier keys are kept, so that a hub which
 * was once started with the wrong passphrase loses no secret.
 */
export async function ownKey(shop: Pick<ShopBackend, 'read' | 'write'>, sealer: Sealer): Promise<OpenKey> {
  const keys = await shop.read((db) =>
    db.selectFrom('webhook_keys').selectAll().orderBy('is_current', 'desc').execute(),
  )
  for (const { id, sealed_private_key, is_current } of keys) {
    const privateKey = await sealer.unseal(sealed_private_key)
    if (!privateKey) continue
    if (!is_current) await shop.write((tx) => makeCurrent(tx, id))
    return { id, privateKey }
  }
  await addKey(shop, sealer, keys.length)
  return ownKey(shop, sealer)
}
