import { once } from 'node:events'
import { createServer } from 'node:net'
import { openDelivery } from '@main/printing/sending/delivery'
import { Spooler } from '@main/printing/spooler'
import { encodePicture } from '@main/waybills/png'
import { expect, onTestFinished, test } from 'vitest'
import { startPrinter } from '../support/printer'
import { openTestShop } from '../support/shop'
import { jobStates, shopWithOrders } from './setting'

const NUMBERS = ['10010000001', '10010000002', '10010000003']

/** Three labels queued for a port. A document is its order's number and copy, padded to a label's size. */
async function station(port, { patience = undefined, beforeOpening = (_count) => {} } = {}) {
  const { shop, order_ids } = await shopWithOrders(3)
  const { id } = await shop.call('printing.savePrinter', {
    name: 'Bàn 1',
    host: '127.0.0.1',
    port,
    templates: ['label'],
  })
  const { job_ids } = await shop.call('printing.print', { template: 'label', order_ids })
  const draw = async ({ order }) => {
    return [Buffer.from(`[${order.display_id}/${order.times_printed}]`.padEnd(120_000))]
  }
  let openings = 0
  const open = async (printer) => {
    await beforeOpening(++openings)
    return openDelivery(printer, patience)
  }
  const spooler = new Spooler(shop.call, { draw, open })
  onTestFinished(() => spooler.stop())
  return {
    retry: () => shop.call('printing.retry', { job_ids }),
    async runsTo(...states) {
      spooler.wake(id)
      await expect.poll(() => jobStates(shop), { timeout: 20_000 }).toEqual(states)
    },
  }
}

async function printerFor(options = {}) {
  const printer = await startPrinter(options)
  onTestFinished(printer.close)
  return printer
}

async function received(printer, count) {
  return (await printer.waitForJobs(count)).map((bytes) => /\[(.*)\]/.exec(bytes.toString())[1])
}

const firstCopies = NUMBERS.map((number) => `${number}/0`)

test.each([true, false])(
  'jobs arrive once each and in order (the printer answers: %s)',
  async (answersStatus) => {
    const printer = await printerFor({ answersStatus })
    await (await station(printer.port)).runsTo('sent', 'sent', 'sent')
    expect(await received(printer, 3)).toEqual(firstCopies)
  },
)

test('a label that was drawn ahead is drawn again if it has gone out meanwhile', async () => {
  const printer = await printerFor()
  const { shop, order_ids } = await shopWithOrders(1)
  const { id } = await shop.call('printing.savePrinter', printer.settings('label'))
  for (const _copy of [1, 2]) await shop.call('printing.print', { template: 'label', order_ids })
  const draw = async ({ order }) => [Buffer.from(`[${order.times_printed}]`.padEnd(100))]
  const spooler = new Spooler(shop.call, { draw })
  onTestFinished(() => spooler.stop())
  spooler.wake(id)
  expect(await received(printer, 2)).toEqual(['0', '1'])
})

test('a dead printer leaves jobs that print, unmarked, on a retry', async () => {
  const dead = await startPrinter()
  await dead.close()
  const desk = await station(dead.port)
  await desk.runsTo(...Array(3).fill('failed unreachable'))
  const printer = await printerFor({ port: dead.port })
  await desk.retry()
  await desk.runsTo('sent', 'sent', 'sent')
  expect(await received(printer, 3)).toEqual(firstCopies)
})

test('a printer without paper is sent nothing', async () => {
  const printer = await printerFor()
  printer.hasPaper = false
  await (await station(printer.port)).runsTo(...Array(3).fill('failed no_paper'))
  expect(printer.jobs).toEqual([])
})

test.each([true, false])(
  'a job cut off midway is never repeated unasked (the printer answers: %s)',
  async (answersStatus) => {
    const printer = await printerFor({ answersStatus })
    const beforeOpening = (count) => {
      if (count === 2) printer.dropsAfter = 5000
    }
    const desk = await station(printer.port, { beforeOpening })
    await desk.runsTo('sent', 'unknown cut_off', 'failed held')
    printer.dropsAfter = Number.POSITIVE_INFINITY
    await desk.retry()
    await desk.runsTo('sent', 'sent', 'sent')
    expect(await received(printer, 4)).toEqual([
      '10010000001/0',
      '10010000002/0',
      '10010000002/1',
      '10010000003/0',
    ])
  },
)

test('a printer that accepts a connection and hangs leaves the job unknown', async () => {
  const sockets = []
  const hung = createServer({ pauseOnConnect: true }, (socket) => sockets.push(socket))
  await once(hung.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
    hung.close()
  })
  const desk = await station(hung.address().port, { patience: 300 })
  await desk.runsTo('unknown silent', 'failed held', 'failed held')
  expect(sockets).toHaveLength(1)
})

test('a waybill that came out with a resumed batch is not printed again at the last scan', async () => {
  const printer = await printerFor()
  const shop = await openTestShop('sqlite')
  const variation_id = await shop.product('AO', { stock: 5 })
  const order_id = await shop.order([[variation_id, 1]], { status: 1, tracking: 'SPX00000001' })
  const { id } = await shop.call('printing.savePrinter', printer.settings('label'))
  const draw = async ({ order }) => [
    Buffer.from(`[${order.waybill.length ? 'waybill' : 'ours'}]`.padEnd(100)),
  ]
  const spooler = new Spooler(shop.call, { draw })
  onTestFinished(() => spooler.stop())
  await shop.call('packing.claim', { count: 1, prints_labels: true })
  spooler.wake(id)
  await expect.poll(() => jobStates(shop), { timeout: 20_000 }).toEqual(['sent'])
  const pages = [{ png: await encodePicture(new Uint8Array(480_000)), bars: [] }]
  await shop.call('waybills.store', { order_id, pages })
  await shop.call('printing.resume', { batch: 1, from: 1 })
  spooler.wake(id)
  expect(await received(printer, 2)).toEqual(['ours', 'waybill'])
  const pieces = [{ variation_id, quantity: 1, method: 'scanned' }]
  expect(await shop.call('packing.complete', { order_id, pieces })).toMatchObject({
    has_label: true,
    is_printing: false,
  })
})
