import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'
import { jobStates, shopWithOrders } from './setting'

const DESK = { name: 'Bàn 1', host: '127.0.0.1', language: 'tspl', templates: ['label', 'product_label'] }

/** Takes the queued jobs as a printer would, and gives what each was drawn from. */
async function drain(shop, printer_id, problems = []) {
  const taken = []
  for (
    let next = await shop.call('printing.nextJob', { printer_id });
    next;
    next = await shop.call('printing.nextJob', { printer_id })
  ) {
    await shop.call('printing.claimJob', { job_id: next.job.id, printer_id })
    await shop.call('printing.finishJob', { job_id: next.job.id, problem: problems[taken.length] ?? null })
    taken.push(next)
  }
  return taken
}

const copies = (taken) => taken.map(({ order }) => `${order.display_id.at(-1)}/${order.times_printed}`)

describe.each(DIALECTS)('a batch on %s', (dialect) => {
  async function batchOfFive(problems = []) {
    const { shop, order_ids } = await shopWithOrders(5, dialect)
    const { id } = await shop.call('printing.savePrinter', DESK)
    await shop.call('printing.print', { template: 'label', order_ids })
    await drain(shop, id, problems)
    return { shop, order_ids, id }
  }

  test('that the printer took whole goes on from any label, as counted reprints', async () => {
    const { shop, order_ids, id } = await batchOfFive()
    await shop.move(order_ids[3], 6)
    expect(await shop.call('printing.resume', { batch: 1, from: 3 })).toEqual({ count: 2, dropped: 1 })
    expect(await shop.refused('printing.resume', { batch: 1, from: 3 })).toMatchObject({
      message_code: 'printing.errors.batchBusy',
    })
    expect(copies(await drain(shop, id))).toEqual(['3/1', '5/1'])
    await shop.call('printing.resume', { batch: 1, from: 3, is_alone: true })
    expect(copies(await drain(shop, id))).toEqual(['3/2'])
    expect((await shop.call('printing.batch', { batch: 1 })).map((job) => job.sends)).toEqual([1, 1, 3, 1, 2])
    expect(await shop.refused('printing.resume', { batch: 1, from: 6 })).toMatchObject({
      message_code: 'printing.errors.noSuchLabel',
    })
  })

  test('passes over a parcel that has left', async () => {
    const { shop, order_ids, id } = await batchOfFive()
    await shop.move(order_ids[3], 2)
    expect(await shop.call('printing.resume', { batch: 1, from: 3 })).toEqual({ count: 2, dropped: 1 })
    expect(copies(await drain(shop, id))).toEqual(['3/1', '5/1'])
    expect((await shop.call('printing.batch', { batch: 1 }))[3].order_status).toBe(2)
  })

  test('that broke off goes on unmarked, and the doubtful label before counts as printed', async () => {
    const { shop, id } = await batchOfFive([null, 'cut_off'])
    expect(await shop.call('printing.batches', {})).toMatchObject([
      { batch: 1, jobs: 5, sent: 1, unknown: 1, failed: 3 },
    ])
    await shop.call('printing.resume', { batch: 1, from: 3 })
    expect(await shop.call('printing.troubles')).toEqual({ jobs: [], under_way: 3 })
    expect(copies(await drain(shop, id))).toEqual(['3/0', '4/0', '5/0'])
    expect(await jobStates(shop)).toEqual(Array(5).fill('sent'))
  })

  test('of product labels goes on from the middle of a job', async () => {
    const shop = await openTestShop(dialect)
    const { id } = await shop.call('printing.savePrinter', DESK)
    const variations = [{ id: await shop.product('AO-1'), count: 150 }]
    await shop.call('printing.print', { template: 'product_label', variations })
    await drain(shop, id)
    const skippedFrom = async (from) => {
      await shop.call('printing.resume', { batch: 1, from })
      return (await drain(shop, id)).map(({ job }) => job.skipped_labels)
    }
    expect([await skippedFrom(71), await skippedFrom(37)]).toEqual([
      [10, 0],
      [36, 0, 0],
    ])
  })

  test('a printer’s address and stock are checked for its kind of connection', async () => {
    const shop = await openTestShop(dialect)
    const faults = [
      [{ connection: 'serial', path: 'USB002' }, 'path'],
      [{ connection: 'device', path: 'lp0' }, 'path'],
      [{ connection: 'system' }, 'queue'],
      [{ language: 'driver' }, 'language'],
      [{ options: { label_width_mm: 35 } }, 'options.label_height_mm'],
      [
        { dot_width: 608, options: { label_width_mm: 35, label_height_mm: 22, columns: 3 } },
        'options.columns',
      ],
    ]
    for (const [change, field] of faults) {
      expect(
        Object.keys((await shop.refused('printing.savePrinter', { ...DESK, ...change })).errors),
      ).toEqual([field])
    }
    await shop.call('printing.savePrinter', {
      name: 'Quầy',
      connection: 'serial',
      path: 'COM3',
      options: { cuts: false },
    })
    expect(await shop.call('printing.printers')).toMatchObject([
      { target: 'serial:COM3?baud=9600&flow=none', cuts: false, asks_status: true },
    ])
  })
})
