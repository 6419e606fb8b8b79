import { join } from 'node:path'
import { FrameReader } from '@main/scanning/frames'
import { locate } from '@main/scanning/ports'
import { SerialScanners } from '@main/scanning/serial-scanners'
import { expect, onTestFinished, test } from 'vitest'
import { serialScanner } from '../support/scanner'
import { scratchFolder } from '../support/scratch'

const PATIENCE = { timeout: 20_000 }

const texts = (frames) => frames.map((frame) => frame.text)

test.each(['\r', '\n', '\r\n', '\t', '\x03'])(
  'codes ending in %j come out whole wherever they are split',
  (end) => {
    const codes = ['8930001112223', 'ÁO-12', '10L7\x1d17271130']
    const bytes = Buffer.from(codes.map((code) => code + end).join(''))
    for (let cut = 0; cut <= bytes.length; cut++) {
      const frames = new FrameReader()
      expect(texts([...frames.push(bytes.subarray(0, cut)), ...frames.push(bytes.subarray(cut))])).toEqual(
        codes,
      )
      expect(frames.flush()).toEqual([])
    }
  },
)

test('endless noise is capped', () => {
  const frames = new FrameReader()
  expect(texts(frames.push(Buffer.from(`${'x'.repeat(100_000)}\r123\r`)))).toEqual(['x'.repeat(300), '123'])
})

test('a USB scanner is followed to another port, and never mistaken for another device', () => {
  const scanner = { path: 'COM5', vendor_id: '0c2e', product_id: '0b6a', serial_number: 'A1' }
  const scale = { path: 'COM5', vendor_id: '1a86', product_id: '7523', serial_number: null }
  expect(locate(scanner, [scale, { ...scanner, path: 'COM8' }])).toBe('COM8')
  expect(locate(scanner, [scale, { ...scanner, path: 'COM9', serial_number: 'B2' }])).toBeUndefined()
  const unnumbered = { ...scanner, serial_number: '5&1A2B&0&1' }
  expect(locate(unnumbered, [{ ...scanner, path: 'COM8', serial_number: '5&1A2B&0&2' }])).toBe('COM8')
})

test('an unplugged scanner does not take the port of a scale with the same USB chip', () => {
  const scanner = { path: 'COM5', vendor_id: '1a86', product_id: '7523', serial_number: null }
  const scale = { ...scanner, path: 'COM6' }
  expect(locate(scanner, [scale], ['COM6'])).toBeUndefined()
  expect(locate(scanner, [scale, { ...scanner, path: 'COM8' }], ['COM6'])).toBe('COM8')
})

function listen(path, more = {}) {
  const codes = []
  const scanners = new SerialScanners({
    onScan: ({ scan }) => codes.push(...scan.readings),
    onStateChange() {},
    onWeightChange() {},
  })
  onTestFinished(() => scanners.keep([]))
  void scanners.keep([{ id: 'one', path, baud_rate: 9600, vendor_id: null, ...more }])
  const becomes = (state) => expect.poll(() => scanners.statuses()[0]?.state, PATIENCE).toBe(state)
  return { codes, scanners, becomes }
}

test('a port is read once it appears, and again after each unplugging', async () => {
  const device = serialScanner(join(scratchFolder(), 'scanner'))
  onTestFinished(device.unplug)
  const { codes, becomes } = listen(device.path)
  for (const round of [1, 2]) {
    await becomes('missing')
    await device.plugIn()
    await becomes('connected')
    await device.send(`8930001112223\r2000041${round}`)
    await expect
      .poll(() => codes.splice(0, codes.length > 1 ? 2 : 0), PATIENCE)
      .toEqual(['8930001112223', `2000041${round}`])
    await device.unplug()
  }
})

test('a port that another reader holds is busy until it is let go', async () => {
  const device = serialScanner(join(scratchFolder(), 'scanner'))
  onTestFinished(device.unplug)
  await device.plugIn()
  const first = listen(device.path)
  await first.becomes('connected')
  const second = listen(device.path)
  await second.becomes('busy')
  await first.scanners.keep([])
  await second.becomes('connected')
})

test('a code in pieces is joined, and half a code is dropped with the cable', async () => {
  const device = serialScanner(join(scratchFolder(), 'scanner'))
  onTestFinished(device.unplug)
  await device.plugIn()
  const { codes, becomes } = listen(device.path)
  await becomes('connected')
  for (const chunk of [']E089300', '01112223\r2000', '0417\r', '5\r89300']) await device.send(chunk)
  await expect.poll(() => codes.length, { ...PATIENCE, interval: 5 }).toBe(3)
  await device.unplug()
  await becomes('missing')
  await device.plugIn()
  await becomes('connected')
  await device.scan('777')
  await expect.poll(() => codes, PATIENCE).toEqual(['8930001112223', '20000417', '5', '777'])
})

test('a scale gives weights and never scans, with a parity bit too, until it is unplugged', async () => {
  const device = serialScanner(join(scratchFolder(), 'scale'))
  onTestFinished(device.unplug)
  await device.plugIn()
  const { codes, scanners, becomes } = listen(device.path, { kind: 'scale', unit: 'kg' })
  await becomes('connected')
  await device.send(Buffer.from('ST,GS,+ 1.235kg\r\n').map((byte, at) => (at % 2 ? byte | 0x80 : byte)))
  await expect.poll(() => scanners.weights(), PATIENCE).toEqual({ one: { grams: 1235, is_stable: true } })
  await device.unplug()
  await becomes('missing')
  expect([scanners.weights(), codes]).toEqual([{}, []])
})
