import { join } from 'node:path'
import { FrameReader } from '@main/scanning/frames'
import { locate } from '@main/scanning/ports'
import { SerialScanners } from '@main/scanning/serial-scanners'
import { expect, onTestFinished, test } from 'vitest'
import { serialScanner } from '../support/scanner'
import { scratchFolder } from '../support/scratch'

const PATIENCE = { timeout: 20_000 }

test.each(['\r', '\n', '\r\n', '\t', '\x03'])(
  'codes ending in %j come out whole wherever they are split',
  (end) => {
    const codes = ['8930001112223', 'ÁO-12', '10L7\x1d17271130']
    const bytes = Buffer.from(codes.map((code) => code + end).join(''))
    for (let cut = 0; cut <= bytes.length; cut++) {
      const frames = new FrameReader()
      expect([...frames.push(bytes.subarray(0, cut)), ...frames.push(bytes.subarray(cut))]).toEqual(codes)
      expect(frames.flush()).toEqual([])
    }
  },
)

test('endless noise is capped', () => {
  const frames = new FrameReader()
  expect(frames.push(Buffer.from(`${'x'.repeat(100_000)}\r123\r`))).toEqual(['x'.repeat(300), '123'])
})

test('a USB scanner is followed to another port, and never mistaken for another device', () => {
  const scanner = { path: 'COM5', vendor_id: '0c2e', product_id: '0b6a', serial_number: 'A1' }
  const scale = { path: 'COM5', vendor_id: '1a86', product_id: '7523', serial_number: null }
  expect(locate(scanner, [scale, { ...scanner, path: 'COM8' }])).toBe('COM8')
  expect(locate(scanner, [scale, { ...scanner, path: 'COM9', serial_number: 'B2' }])).toBeUndefined()
  const unnumbered = { ...scanner, serial_number: '5&1A2B&0&1' }
  expect(locate(unnumbered, [{ ...scanner, path: 'COM8', serial_number: '5&1A2B&0&2' }])).toBe('COM8')
})

function listen(path) {
  const codes = []
  const scanners = new SerialScanners({ onCode: (code) => codes.push(code), onStateChange() {} })
  onTestFinished(() => scanners.keep([]))
  void scanners.keep([{ id: 'one', path, baud_rate: 9600, vendor_id: null }])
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
