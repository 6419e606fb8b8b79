import { readWeight, Scale } from '@main/scanning/scale'
import { expect, onTestFinished, test, vi } from 'vitest'

test.each([
  ['ST,GS,+ 1.235kg', 'g', 1235, true],
  ['US,GS,+  0.80 kg', 'g', 800, false],
  ['ST,NT,-0000.050kg', 'kg', -50, true],
  ['ST,+00123.40  g', 'kg', 123, true],
  ['ST,GS,   2.50,lb', 'kg', 1134, true],
  ['1,235', 'kg', 1235, undefined],
  ['001235', 'g', 1235, undefined],
])('%j on a scale set to %s is %i g', (line, unit, grams, is_stable) => {
  expect(readWeight(line, unit)).toEqual({ grams, is_stable })
})

test.each(['OL,GS,+ 99.999kg', 'ST,TR,+ 0.200kg', 'ST,GS,+ 12 oz', 'ST,GS,', '8930001112223', '1.2.3'])(
  '%j is no weight',
  (line) => {
    expect(readWeight(line, 'kg')).toBeUndefined()
  },
)

test('a bare number is stable once it stays, and is forgotten when the scale falls silent', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const scale = new Scale('kg', () => {})
  const after = (line, ms) => {
    scale.hear(line)
    vi.advanceTimersByTime(ms)
    return scale.weight
  }
  expect([after('0.9', 400), after('1.2', 400), after('1.2', 400), after('1.2', 5000)]).toEqual([
    { grams: 900, is_stable: false },
    { grams: 1200, is_stable: false },
    { grams: 1200, is_stable: true },
    undefined,
  ])
  expect(after('US,GS,+ 1.2kg', 2000).is_stable).toBe(false)
  expect([after('ST,GS,+ 1.2kg', 0).is_stable, after('OL,GS,', 0)]).toEqual([true, undefined])
})
