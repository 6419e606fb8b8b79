import { queuePrints } from '@core/printing/queue'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { jobStates, shopWithOrders } from './setting'

const DESK = { name: 'Bàn 1', host: '127.0.0.1', templates: ['label'] }

describe.each(DIALECTS)('the print queue on %s', (dialect) => {
  test('a job without a printer waits, and a new printer takes it only when someone says so', async () => {
    const { shop, order_ids } = await shopWithOrders(1, dialect)
    const { job_ids, has_printer } = await shop.call('printing.print', { template: 'label', order_ids })
    expect(has_printer).toBe(false)
    expect(await shop.refused('printing.retry', { job_ids })).toMatchObject({
      message_code: 'printing.errors.noPrinter',
    })

    const { id: printer_id } = await shop.call('printing.savePrinter', DESK)
    expect(await shop.call('printing.nextJob', { printer_id })).toBeNull()
    await shop.call('printing.retry', { job_ids })
    expect((await shop.call('printing.nextJob', { printer_id })).order.id).toBe(order_ids[0])
  })

  test('a replay queues nothing, and no run takes ids from its command', async () => {
    const { shop, order_ids } = await shopWithOrders(2, dialect)
    const context = { now: 1, actor: { id: 'someone' } }
    await queuePrints(shop.db, { ...context, isFirstRun: false }, { template: 'label', order_ids })
    expect(await jobStates(shop)).toEqual([])
    await queuePrints(shop.db, { ...context, isFirstRun: true }, { template: 'label', order_ids })
    expect(await jobStates(shop)).toEqual(['queued', 'queued'])
  })

  test('a job that was being sent at a crash is unknown, and its next copy is a reprint', async () => {
    const { shop, order_ids } = await shopWithOrders(2, dialect)
    const { id: printer_id } = await shop.call('printing.savePrinter', DESK)
    const { job_ids } = await shop.call('printing.print', { template: 'label', order_ids })
    await shop.call('printing.claimJob', { job_id: job_ids[0], printer_id })
    await shop.call('printing.recoverJobs')
    expect(await jobStates(shop)).toEqual(['unknown app_closed', 'queued'])
    const copies = async (template) =>
      (await shop.call('templates.printout', { template, order_ids })).contents.map(
        ({ order }) => order.times_printed,
      )
    expect([await copies('label'), await copies('receipt')]).toEqual([
      [1, 0],
      [0, 0],
    ])
  })

  test('a dropped or held job cannot be claimed, and a second click on retry repeats nothing', async () => {
    const { shop, order_ids } = await shopWithOrders(3, dialect)
    const { id: printer_id } = await shop.call('printing.savePrinter', DESK)
    const { job_ids } = await shop.call('printing.print', { template: 'label', order_ids })
    const claim = async (index) =>
      (await shop.call('printing.claimJob', { job_id: job_ids[index], printer_id })).is_claimed
    expect(await claim(0)).toBe(true)
    await shop.call('printing.settle', { job_ids: [job_ids[1]], as: 'dropped' })
    await shop.call('printing.hold')
    expect([await claim(0), await claim(1), await claim(2)]).toEqual([false, false, false])
    await shop.call('printing.finishJob', { job_id: job_ids[0], problem: null })
    await shop.call('printing.retry', { job_ids })
    expect(await jobStates(shop)).toEqual(['sent', 'dropped', 'queued'])
  })

  test('removing a printer leaves its jobs waiting for another', async () => {
    const { shop, order_ids } = await shopWithOrders(1, dialect)
    const { id } = await shop.call('printing.savePrinter', DESK)
    await shop.call('printing.print', { template: 'label', order_ids })
    await shop.call('printing.testPage', { printer_id: id })
    await shop.call('printing.removePrinter', { id })
    expect(await shop.call('printing.unfinishedJobs')).toMatchObject([
      { template: 'label', state: 'queued', printer_id: null },
    ])
  })

  test('a printer’s settings are checked field by field', async () => {
    const shop = await openTestShop(dialect)
    await shop.call('printing.savePrinter', DESK)
    const faultyFields = async (change) =>
      Object.keys((await shop.refused('printing.savePrinter', { ...DESK, name: 'Bàn 2', ...change })).errors)
    for (const host of ['', '127.0.0', '127.0.0.256', '127.0.0.1:9100', 'USB 002', 'tcp://localhost']) {
      expect(await faultyFields({ host })).toEqual(['host'])
    }
    expect(await faultyFields({ port: 70_000, dot_width: 80 })).toEqual(['port', 'dot_width'])
    expect(await faultyFields({ name: 'bàn 1' })).toEqual(['name'])
  })
})

test.each(DIALECTS)(
  'a retry drops the label of an order that was cancelled meanwhile, on %s',
  async (dialect) => {
    const { shop, order_ids } = await shopWithOrders(2, dialect)
    await shop.call('printing.savePrinter', { name: 'Tem', host: '127.0.0.1', templates: ['label'] })
    const { job_ids } = await shop.call('printing.print', { template: 'label', order_ids })
    await shop.call('printing.hold')
    await shop.move(order_ids[0], 6)
    expect(await shop.call('printing.retry', { job_ids })).toEqual({ count: 1, dropped: 1 })
    expect(await jobStates(shop)).toEqual(['dropped order_void', 'queued'])
  },
)
