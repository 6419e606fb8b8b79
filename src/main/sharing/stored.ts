import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Certificate, selfSignedCertificate } from '@hub/certificate'
import type { HubAddress } from '@hub/invitation'
import type { Credentials } from '@hub/stations/protocol'
import { replaceFile } from '../durable-file'
import { secretsOf } from '../secrets'

// These stay out of the shop's file, so that a backup opened elsewhere neither starts listening nor holds a station's key.

/** What "Share this shop" was last set to. */
export interface SharingSwitch {
  shop_id: string
  is_on: boolean
  host: string
  port: number
}

function switchFile(folder: string): string {
  return join(folder, 'sharing.json')
}

/** Nothing if it was set for a shop that the folder no longer holds. */
export function readSwitch(folder: string, shopId: string): SharingSwitch | undefined {
  try {
    if (!existsSync(switchFile(folder))) return undefined
    const setting: SharingSwitch = JSON.parse(readFileSync(switchFile(folder), 'utf8'))
    return setting.shop_id === shopId ? setting : undefined
  } catch {
    return undefined
  }
}

export function saveSwitch(folder: string, setting: SharingSwitch): void {
  replaceFile(switchFile(folder), JSON.stringify(setting))
}

function jsonSecret<Value>(name: string): {
  read(folder: string): Promise<Value | undefined>
  save(folder: string, value: Value): Promise<void>
  delete(folder: string): void
} {
  return {
    async read(folder) {
      const text = await secretsOf(folder).get(name)
      return text === undefined ? undefined : JSON.parse(text)
    },
    save: (folder, value) => secretsOf(folder).set(name, JSON.stringify(value)),
    delete: (folder) => secretsOf(folder).delete(name),
  }
}

/** How a station reaches its authority. */
export interface StoredLink {
  address: HubAddress
  credentials: Credentials
}

export const storedLink = jsonSecret<StoredLink>('station-link')

/** Saved before enrolling with them, so that the same request can be made again after a lost answer or a crash. */
export const storedApplication = jsonSecret<{ purpose: string; credentials: Credentials }>(
  'station-application',
)

const storedCertificate = jsonSecret<Certificate>('sharing-certificate')

/** Made when first needed. */
export async function ownCertificate(folder: string): Promise<Certificate> {
  const stored = await storedCertificate.read(folder)
  if (stored) return stored
  const certificate = await selfSignedCertificate()
  await storedCertificate.save(folder, certificate)
  return certificate
}
