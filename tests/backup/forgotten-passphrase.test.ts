import { openSecrets } from '@main/secrets'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../support/scratch'

test('one start without the passphrase loses no secret', async () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  const folder = scratchFolder()
  const startWith = (passphrase) => {
    vi.stubEnv('SAMPAN_SECRET_KEY', passphrase)
    return openSecrets(folder, async () => undefined)
  }
  await startWith('mây trắng').set('station-link', 'key')
  expect(await startWith(undefined).get('station-link')).toBeUndefined()
  expect(await startWith('mây trắng').get('station-link')).toBe('key')
})
