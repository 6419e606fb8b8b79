import { readFileSync, writeSync } from 'node:fs'
import { app, safeStorage } from 'electron'
import { ANSWER_PREFIX } from './keychain'

const STANDARD_INPUT = 0
const STANDARD_OUTPUT = 1

async function answer(action: string | undefined, text: string): Promise<string | undefined> {
  // Without a keyring, Chromium on Linux encrypts with a password that everybody knows.
  if (process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text')
    return undefined
  // Older runtimes have only the calls that newer ones deprecate.
  const isAsync = typeof safeStorage.encryptStringAsync === 'function'
  if (!(isAsync ? await safeStorage.isAsyncEncryptionAvailable() : safeStorage.isEncryptionAvailable()))
    return undefined
  if (action === 'wrap') {
    const wrapped = isAsync ? await safeStorage.encryptStringAsync(text) : safeStorage.encryptString(text)
    const isUnderKnownPassword = process.platform === 'linux' && wrapped.toString('latin1', 0, 3) === 'v10'
    return isUnderKnownPassword ? undefined : wrapped.toString('base64')
  }
  const wrapped = Buffer.from(text, 'base64')
  return isAsync ? (await safeStorage.decryptStringAsync(wrapped)).result : safeStorage.decryptString(wrapped)
}

/** Answers one request on standard input and exits. It opens no shop and no window. */
export async function runKeychainProcess(profile: string): Promise<void> {
  app.setPath('userData', profile)
  app.disableHardwareAcceleration()
  app.dock?.hide()
  try {
    const [action, text = ''] = readFileSync(STANDARD_INPUT, 'utf8').split(' ')
    await app.whenReady()
    const result = await answer(action, text)
    if (result) writeSync(STANDARD_OUTPUT, `\n${ANSWER_PREFIX}${result}\n`)
    // Quitting, unlike exiting, saves the profile, where Windows keeps its half of the key.
    app.quit()
  } catch {
    app.exit(1)
  }
}
