import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openDelivery } from '@main/printing/sending/delivery'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { PDF_PRINTER_PPD, startCups } from '../support/cups'
import { startPrinter } from '../support/printer'
import { scratchFolder } from '../support/scratch'
import { wiredPrinter } from '../support/wired-printer'

/** Every value of a byte, in more than a terminal or a pipe can hold. */
const DOCUMENT = Buffer.from(Array.from({ length: 300_000 }, (_, at) => at % 256))
const POLL = { timeout: 20_000 }

/** `failed` if nothing left, and `unknown` if something may have. */
async function outcomeOf(destination, { patience = undefined, parts = [DOCUMENT], onOpen = () => {} } = {}) {
  const delivery = await openDelivery(destination, patience).catch((error) => error)
  if (delivery instanceof Error) return `failed ${delivery.message}`
  onOpen()
  const outcome = await delivery.send(parts).then(
    () => 'sent',
    (error) => `unknown ${error.message}`,
  )
  await delivery.close()
  return outcome
}

const hostStatus = (paperOut, headUp) =>
  Buffer.from(
    `\x02030,${paperOut},0,1245,000,0,0,0,000,0,0,0\x03\r\n\x02000,0,${headUp},0,0,2,4,0,00000000,1,000\x03\r\n\x021234,0\x03\r\n`,
  )
const STATUSES = {
  escpos: {
    question: Buffer.from([16, 4, 2, 16, 4, 4]),
    ready: [0x12, 0x12],
    no_paper: [0x32, 0x72],
    cover_open: [0x16, 0x12],
  },
  tspl: { question: Buffer.from('\x1b!?'), ready: [0x20], no_paper: [0x04], cover_open: [0x01] },
  zpl: {
    question: Buffer.from('~HS'),
    ready: hostStatus(0, 0),
    no_paper: hostStatus(1, 0),
    cover_open: hostStatus(0, 1),
  },
}

describe.each(['serial', 'device'])('a printer on a %s line', (scheme) => {
  async function plugIn(options = {}) {
    const path = join(scratchFolder(), 'printer')
    const printer = await wiredPrinter(path, options)
    onTestFinished(printer.unplug)
    return { printer, target: `${scheme}:${path}` }
  }

  test('gets every byte of one job after another', async () => {
    const { printer, target } = await plugIn()
    expect([await outcomeOf({ target }), await outcomeOf({ target })]).toEqual(['sent', 'sent'])
    await expect.poll(() => printer.received.equals(Buffer.concat([DOCUMENT, DOCUMENT])), POLL).toBe(true)
  })

  test.each(Object.keys(STATUSES))('says in %s why it cannot print', async (askIn) => {
    const { question, ready, ...troubles } = STATUSES[askIn]
    const { printer, target } = await plugIn({ question, answer: Buffer.from(ready) })
    const parts = [Buffer.from('label')]
    expect(await outcomeOf({ target, askIn }, { parts })).toBe('sent')
    for (const [problem, answer] of Object.entries(troubles)) {
      printer.answer = Buffer.from(answer)
      // On a busy computer the answer may come only after the first short wait.
      await expect.poll(() => outcomeOf({ target, askIn }, { parts }), POLL).toBe(`failed ${problem}`)
    }
  })

  test('leaves a job unknown if it is unplugged midway', async () => {
    const { printer, target } = await plugIn()
    printer.dropsAfter = 2000
    expect(await outcomeOf({ target }, { parts: Array(20).fill(DOCUMENT) })).toBe('unknown cut_off')
  })

  test('leaves a job unknown if it hangs', async () => {
    const { printer, target } = await plugIn()
    expect(await outcomeOf({ target }, { patience: 300, onOpen: printer.hang })).toBe('unknown silent')
  })

  test('is not taken for a file', async () => {
    const path = join(scratchFolder(), 'lp0')
    expect(await outcomeOf({ target: `${scheme}:${path}` })).toBe('failed unplugged')
    expect(existsSync(path)).toBe(false)
    writeFileSync(path, 'notes')
    expect(await outcomeOf({ target: `${scheme}:${path}` })).toBe('failed unplugged')
    expect(readFileSync(path, 'utf8')).toBe('notes')
  })
})

test('a device file that nothing reads fails at once', async () => {
  const path = join(scratchFolder(), 'lp0')
  execFileSync('mkfifo', [path])
  expect(await outcomeOf({ target: `device:${path}` })).toBe('failed unplugged')
})

describe('a queue of CUPS', () => {
  let cups: Awaited<ReturnType<typeof startCups>>
  beforeAll(async () => {
    cups = await startCups()
  })
  afterAll(() => cups.close())

  async function queueFor(name, ...options) {
    const printer = await startPrinter({ answersStatus: false })
    onTestFinished(printer.close)
    await cups.addQueue(name, printer.port, ...options)
    return printer
  }

  test('passes the bytes on untouched, though it has a driver', async () => {
    const ppd = join(scratchFolder(), 'laser.ppd')
    writeFileSync(ppd, PDF_PRINTER_PPD)
    const printer = await queueFor('Quầy-1', '-P', ppd)
    expect(await outcomeOf({ target: 'system:Quầy-1', askIn: 'escpos' })).toBe('sent')
    expect((await printer.waitForJobs(1)).map((bytes) => bytes.equals(DOCUMENT))).toEqual([true])
  })

  test('is given nothing while it is paused, refusing or missing', async () => {
    await queueFor('paused')
    await cups.run('cupsdisable', 'paused')
    await queueFor('refusing')
    await cups.run('cupsreject', 'refusing')
    const outcomes = []
    for (const name of ['paused', 'refusing', 'missing', '-o', 'paused,refusing']) {
      outcomes.push(await outcomeOf({ target: `system:${name}` }))
    }
    expect(outcomes).toEqual([...Array(2).fill('failed queue_stopped'), ...Array(3).fill('failed no_queue')])
    expect(await cups.run('lpstat', '-o')).toBe('')
  })

  test('keeps no job for a printer that is off, so none comes out by itself later', async () => {
    await (await queueFor('off')).close()
    const parts = [Buffer.from('label')]
    expect(await outcomeOf({ target: 'system:off' }, { parts, patience: 300 })).toBe('unknown queue_stuck')
    await expect.poll(() => cups.run('lpstat', '-o', 'off'), POLL).toBe('')
  })

  test('does not call a job sent that someone cancelled there', async () => {
    await (await queueFor('cancelled')).close()
    const outcome = outcomeOf({ target: 'system:cancelled' })
    await expect.poll(() => cups.run('lpstat', '-o', 'cancelled'), POLL).not.toBe('')
    await cups.run('cancel', '-a', 'cancelled')
    expect(await outcome).toBe('unknown queue_cancelled')
  })
})
