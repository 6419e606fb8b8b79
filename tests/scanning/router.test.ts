import { serialScan } from '@shared/scanning/scan'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addTaker, deliver } from '../../src/renderer/features/scanning/scan-router'

// These need a page.
vi.mock('../../src/renderer/app/api', () => ({}))
vi.mock('../../src/renderer/app/translator', () => ({}))
vi.mock('../../src/renderer/ui/toasts', () => ({ showFailure: vi.fn() }))
vi.mock('../../src/renderer/features/scanning/field-snapshot', () => ({ isTextField: () => false }))

test('scans and commands that outrun a slow lookup are all handled, in order', async () => {
  vi.stubGlobal('document', {})
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals())
  const done = []
  async function lookUp(code) {
    if (code === 'broken') throw new Error('The lookup failed')
    if (code === '20000417') await new Promise((resolve) => setTimeout(resolve, 300))
    done.push(code)
  }
  onTestFinished(addTaker(1, { takes: 'scans', run: lookUp }))
  onTestFinished(addTaker(2, { takes: 'park', run: () => done.push('park') }))
  for (const code of ['20000417', '8930001112223', 'broken', '20000417', '99990000003']) {
    deliver(serialScan(code, 'COM3'))
    await vi.advanceTimersByTimeAsync(150)
  }
  await vi.runAllTimersAsync()
  expect(done).toEqual(['20000417', '8930001112223', '20000417', 'park'])
})
