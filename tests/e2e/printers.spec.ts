import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callSampan, sampan } from '../support/cli'
import { PDF_PRINTER_PPD, startCups } from '../support/cups'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { expect, test } from './app'

test('installed printers are found, print raw and by driver, and a jammed batch goes on', async ({
  folder,
  scratch,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { variation_ids } = await callSampan(folder, 'catalog.createProduct', {
    name: 'Áo sơ mi lụa',
    variations: [{ retail_price: 185_000, opening_stock: [{ quantity: 10 }] }],
  })
  const [thermal, other] = [
    await startPrinter({ answersStatus: false }),
    await startPrinter({ answersStatus: false }),
  ]
  const cups = await startCups()
  try {
    const ppd = join(scratch, 'pdf.ppd')
    writeFileSync(ppd, PDF_PRINTER_PPD)
    await cups.addQueue('Xprinter_XP-420B', thermal.port)
    await cups.addQueue('Other', other.port, '-P', ppd)
    const { page, go } = await openApp()
    const call = (name, input) => callFromPage(page, name, input)
    const labelsFrom = async (first, count) =>
      (
        await Promise.all(
          (await thermal.waitForJobs(first + count)).slice(first).map((bytes) => decodePrint(bytes, 'tspl')),
        )
      ).flat()

    await go('/shop/setting/printing')
    await page.getByRole('button', { name: 'Add printer' }).click()
    await page.getByRole('button', { name: /Xprinter.XP-420B/ }).click()
    await page.getByRole('button', { name: 'Save and print test page' }).click()
    expect(await labelsFrom(0, 1)).toMatchObject([{ width: 800, height: 1200, barcodes: ['SAMPAN'] }])
    await page.getByRole('button', { name: 'It looks right' }).click()

    const order_ids = []
    const order = { bill_full_name: 'Khách thử', items: [{ variation_id: variation_ids[0], quantity: 1 }] }
    while (order_ids.length < 3) order_ids.push((await call('orders.create', order)).id)
    await call('printing.print', { template: 'label', order_ids })
    const firsts = await labelsFrom(1, 3)
    await go('/shop/print-queue')
    await page.getByLabel('Go on from label').fill('2')
    await page.getByRole('button', { name: 'Print 2 to 3 (2)' }).click()
    const seconds = await labelsFrom(4, 2)
    expect(seconds.map((label) => label.barcodes)).toEqual([['10010000002'], ['10010000003']])
    expect(seconds[0].png.equals(firsts[1].png), 'a reprint is marked').toBe(false)
    await expect(page.getByText('Reprints: 1')).toHaveCount(2)

    await call('printing.savePrinter', {
      name: 'Other',
      connection: 'system',
      queue: 'Other',
      language: 'driver',
      templates: ['label'],
    })
    await call('printing.print', { template: 'label', order_ids: order_ids.slice(0, 1) })
    const [pdf] = await other.waitForJobs(1)
    const [, ...points] = /Pages: +1\n.*Page size: +([\d.]+) x ([\d.]+)/s.exec(
      execFileSync('pdfinfo', ['-'], { input: pdf }).toString(),
    )
    expect(points.map((length) => Math.round((length / 72) * 25.4))).toEqual([100, 150])
    expect(execFileSync('pdftotext', ['-', '-'], { input: pdf }).toString()).toContain('Khách thử')
    expect(thermal.jobs).toHaveLength(6)
  } finally {
    await Promise.all([cups.close(), thermal.close(), other.close()])
  }
})
