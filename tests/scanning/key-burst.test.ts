import { KeyBurst } from '@shared/scanning/key-burst'
import { describe, expect, test } from 'vitest'
import { keysFor } from '../support/scanner'

const BACKSPACE = { key: 'Backspace', code: 'Backspace' }
/** What an input method types has no physical key. */
const injected = (text) => [...text].map((key) => ({ key, code: '' }))

function hear(keys, { gapMs = 5, ending = 'suffix' } = {}) {
  const burst = new KeyBurst(0)
  for (const [index, key] of keys.entries()) {
    if (key === 'release Alt') burst.releaseAlt()
    else burst.add({ timeStamp: index * gapMs, ...key })
  }
  return burst.read(ending === 'suffix' ? 'Enter' : undefined)
}

const read = (keys, options = {}) => hear(keys, options)?.scan

describe('a scan', () => {
  test.each([
    ['thai', '8930001112223', 'คต-จจจๅๅๅ///-'],
    ['azerty', '8930001112223', '_ç"ààà&&&ééé"'],
    ['capsLock', 'Ao-12', 'aO-12'],
  ])('is read by key position under %s, with the typed text second', (layout, code, typed) => {
    expect(hear(keysFor(code, typed))).toEqual({
      scan: { readings: [code, typed], is_repaired: false },
      suffix: 'Enter',
      keys: { layout, typed, gap_ms: 5 },
    })
  })

  test('from a scanner that is itself set to AZERTY is read as typed', () => {
    const keys = keysFor('20000417').map((key) => ({ ...key, shiftKey: true }))
    expect(read(keys).readings[0]).toBe('20000417')
  })

  test('is read by key position while an input method composes', () => {
    expect(read(keysFor('AOS-12').map((key) => ({ ...key, key: 'Process' }))).readings).toEqual(['AOS-12'])
  })

  test('loses its symbology prefix, and may then be slow', () => {
    expect(hear(keysFor(']E08930001112223'), { gapMs: 120 })).toMatchObject({
      scan: { readings: ['8930001112223'] },
      symbology: 'EAN / UPC',
    })
  })

  test('is read from the number pad without Num Lock', () => {
    const keys = Object.entries({ End: 1, ArrowDown: 2, PageDown: 3, Insert: 0 })
    expect(read(keys.map(([key, digit]) => ({ key, code: `Numpad${digit}` }))).readings).toEqual(['1230'])
  })

  test('is read from Alt and numbers, and keeps a group separator', () => {
    const alt = (number) => [
      ...[...number].map((key) => ({ key, code: `Numpad${key}`, altKey: true })),
      'release Alt',
    ]
    const control = { key: ']', code: 'BracketRight', ctrlKey: true }
    expect(read([...['065', '029', '055'].flatMap(alt), control, ...keysFor('1')]).readings).toEqual([
      'A\x1d7\x1d1',
    ])
  })

  test.each([
    ['DD01', [...keysFor('D'), BACKSPACE, ...injected('Đ'), ...keysFor('01')]],
    ['AOS-12', [...keysFor('AO'), BACKSPACE, BACKSPACE, ...injected('ÁO'), ...keysFor('-12')]],
    ['A1B-7', [...keysFor('A'), BACKSPACE, ...injected('Á'), ...keysFor('B-7')]],
    ['SW-01', [...keysFor('S'), ...injected('Ư'), ...keysFor('-01')]],
    ['20000417', [...injected('ư'), ...keysFor('C020000417')]],
    ['tee-5', [...keysFor('te'), BACKSPACE, ...injected('ê'), ...keysFor('-5')]],
  ])('of %s is repaired after Vietnamese typing rewrote it', (code, keys) => {
    expect(read(keys)).toEqual({ readings: expect.arrayContaining([code]), is_repaired: true })
  })

  test('needs no suffix if it is long enough', () => {
    expect(read(keysFor('20000417'), { ending: 'silence' }).readings).toEqual(['20000417'])
  })
})

describe('typing is left alone', () => {
  test('at 200 words a minute', () => {
    expect(read(keysFor('0912345678'), { gapMs: 60 })).toBeUndefined()
  })

  test('when fingers roll over a few keys', () => {
    expect(read(keysFor('anh'), { gapMs: 15, ending: 'silence' })).toBeUndefined()
    expect(read(keysFor('10'), { gapMs: 15 })).toBeUndefined()
  })

  test('when a key is held down', () => {
    expect(read(keysFor('00000000').map((key) => ({ ...key, repeat: true })))).toBeUndefined()
  })

  test('when an input method retypes a word in an instant', () => {
    expect(read([...Array(6).fill(BACKSPACE), ...injected('nguyễn')], { gapMs: 0 })).toBeUndefined()
  })
})
