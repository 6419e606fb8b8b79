import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { runSampan, sampan } from '../support/cli'
import { decodePrint, startPrinter } from '../support/printer'
import { scratchFolder } from '../support/scratch'
import { openTestShop } from '../support/shop'
import { lowestBarcodeRuns } from './setting'

/** A shop's folder with an ordinary order, SHORT, and one with every text at its limit, LONG. */
async function shopFolder() {
  vi.stubEnv('DISPLAY', undefined)
  const folder = scratchFolder()
  const shop = await openTestShop('sqlite', { file: join(folder, 'shop.sqlite') })
  const honey = await shop.product('MAT-1', { name: 'น้ำผึ้งป่า Cà phê sữa đá '.repeat(9), stock: 500 })
  await shop.order([[honey, 1]], {
    custom_id: 'SHORT',
    tracking: 'GHN8K2LX94VN',
    note_print: 'Gọi trước nha ^XZ ~JA "B"\nPRINT 9,9',
  })
  await shop.order(Array(25).fill([honey, 1]), {
    custom_id: 'LONG',
    bill_full_name: 'W'.repeat(250),
    full_address: 'Ngõ 34 Trần Đại Nghĩa '.repeat(22),
    carrier_name: 'W'.repeat(100),
    tracking: 'W'.repeat(100),
    note_print: 'Gọi trước nha '.repeat(40),
  })
  await shop.close()
  return folder
}

function expectWholeModules(page, dots) {
  const { quiet, runs } = lowestBarcodeRuns(page)
  expect(new Set(runs.map((run) => run / dots)).difference(new Set([1, 2, 3, 4])).size).toBe(0)
  expect(quiet).toBeGreaterThanOrEqual(10 * dots)
}

test.each(['escpos', 'tspl', 'zpl'])(
  'labels reach a network printer in %s, with no display',
  async (language) => {
    const printer = await startPrinter()
    onTestFinished(printer.close)
    const result = await sampan(
      await shopFolder(),
      'print',
      'label',
      'SHORT',
      'LONG',
      '--language',
      language,
      '--to',
      printer.target,
    )
    expect(result).toEqual({ printed: 2, to: printer.target })
    const pages = await decodePrint((await printer.waitForJobs(1))[0], language)
    expect(pages.map((page) => [page.width, page.height, page.barcodes.sort()])).toEqual([
      [800, 1200, ['10010000001', 'GHN8K2LX94VN']],
      [800, 1200, ['10010000002']],
    ])
    for (const page of pages) expectWholeModules(page, 4)
  },
)

test('a long receipt goes whole to a file', async () => {
  const folder = await shopFolder()
  const file = join(folder, 'receipt.bin')
  await sampan(folder, 'print', 'receipt', 'LONG', '--language', 'escpos', '--to', file)
  const [page] = await decodePrint(readFileSync(file))
  expect([page.width, page.barcodes]).toEqual([576, ['10010000002']])
  expect(page.height).toBeGreaterThan(4096)
  expectWholeModules(page, 4)
})

test('a pick list fits a 58 mm head, with a barcode for each order', async () => {
  const folder = await shopFolder()
  const file = join(folder, 'list.bin')
  await sampan(
    folder,
    'print',
    'pick_list',
    'SHORT',
    'LONG',
    '--language',
    'escpos',
    '--dots',
    '384',
    '--to',
    file,
  )
  const [page] = await decodePrint(readFileSync(file))
  expect([page.width, page.barcodes.sort()]).toEqual([384, ['10010000001', '10010000002']])
})

test('a PDF has one page of 100 × 150 mm for each label, in the bundled font', async () => {
  const folder = await shopFolder()
  const file = join(folder, 'labels.pdf')
  await sampan(folder, 'print', 'label', 'SHORT', 'LONG', '--language', 'pdf', '--to', file)
  const pdf = readFileSync(file, 'latin1')
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box.slice(1).map((points) => Math.round((points / 72) * 25.4)),
  )
  expect(sizes).toEqual([
    [100, 150],
    [100, 150],
  ])
  const fonts = [...pdf.matchAll(/\/FontName \/\w+\+([\w-]+)/g)].map((match) => match[1])
  expect([...new Set(fonts)].sort()).toEqual(['Sarabun-Bold', 'Sarabun-Regular'])
})

test('what cannot be printed is refused with its cause', async () => {
  const folder = await shopFolder()
  const print = (order, to) => runSampan(folder, 'print', 'label', order, '--language', 'escpos', '--to', to)
  const file = join(folder, 'label.bin')
  expect(await print('NO-SUCH', file)).toMatchObject({ code: 1, stderr: expect.stringContaining('NO-SUCH') })
  expect(existsSync(file)).toBe(false)
  expect((await print('SHORT', 'tcp://127.0.0.1:port')).code).toBe(2)
  expect(await runSampan(folder, 'print', 'lable', 'SHORT', '--language', 'pdf', '--to', file)).toMatchObject(
    {
      code: 2,
      stderr: expect.stringContaining('There is no template “lable”'),
    },
  )
  const printer = await startPrinter()
  onTestFinished(printer.close)
  printer.hasPaper = false
  expect(await print('SHORT', printer.target)).toMatchObject({
    code: 1,
    stderr: `Nothing was printed on ${printer.target}. The printer is out of paper.\n`,
  })
})
