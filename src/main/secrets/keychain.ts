import { once } from 'node:events'
import { spawnElectron } from '../spawn-electron'

export const KEYCHAIN_SWITCH = 'sampan-keychain'
/** Marks the answer among whatever else Chromium prints. */
export const ANSWER_PREFIX = 'keychain:'
/** A locked keychain asks for its password. */
const PATIENCE_MS = 60_000

export type KeychainAction = 'wrap' | 'unwrap'

/** Encrypts or decrypts a text as this user of this computer. It has no answer where the system cannot. */
export type Keychain = (action: KeychainAction, text: string) => Promise<string | undefined>

function mayHaveKeychain(): boolean {
  if (!process.versions.electron) return false
  const bus = process.env.DBUS_SESSION_BUS_ADDRESS
  return process.platform !== 'linux' || Boolean(bus && !bus.startsWith('disabled'))
}

/**
 * Only a main process of Electron can reach the system's keychain, and the host and the command line are not one. So
 * each asks a windowless one, which keeps its state in `profile`.
 */
export function systemKeychain(profile: string): Keychain {
  return async (action, text) => {
    if (!mayHaveKeychain()) return undefined
    const noDisplay = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
    const child = spawnElectron([`--${KEYCHAIN_SWITCH}=${profile}`, ...noDisplay], ['pipe', 'pipe', 'ignore'])
    const timer = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS)
    let output = ''
    child.stdout?.on('data', (data: Buffer) => {
      output += data.toString()
    })
    // One that ends without reading has no answer, which says enough.
    child.stdin?.on('error', () => {}).end(`${action} ${text}`)
    await once(child, 'close').catch(() => {})
    clearTimeout(timer)
    return new RegExp(`^${ANSWER_PREFIX}(\\S+)`, 'm').exec(output)?.[1]
  }
}
