import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import bwip from 'bwip-js/node'
import { sampan } from '../support/cli'
import {
  A4_CUT_LINES,
  label,
  lockedPdf,
  PAPER,
  pdfOf,
  placed,
  scannedLabel,
  words,
} from '../support/label-pdf'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { expect, test } from './app'

const code = (order) => `SPXVN0612345${String(order).padStart(3, '0')}`
const number = (order) => `1001${String(order).padStart(7, '0')}`
const MARKETPLACE_ID = '261225K7QW3M9A'
/** The order that has only the marketplace's id, and the one with nothing. */
const [BY_ID, BARE] = [11, 12]

const quarter = (order, left, top) => placed(label(code(order)), left, top)
const DAY_FILE = pdfOf([
  // Bars of 1.6 dots at 203 dpi.
  [PAPER.A6, placed(label(code(1), { module: 0.2 }), 4, 4)],
  [PAPER.A5, placed(label(code(2)), 5, 4, { scale: 1.43 })],
  [PAPER.A5, words(['Hang hoa, tiep theo', 'Ao so mi lua x 2'])],
  [PAPER.A4, placed(label(code(3)), 20, 15, { onSide: true })],
  [PAPER.A4, A4_CUT_LINES, quarter(4, 4, 4), quarter(5, 109, 4), quarter(6, 4, 153), quarter(7, 109, 153)],
  [
    PAPER.A4,
    ...[8, 9].map((order, row) => placed(label(code(order)), 6, 6 + 149 * row, { scale: 1.4, onSide: true })),
  ],
  [PAPER.label],
  [PAPER.label, placed(scannedLabel(code(10)), 2, 5)],
  [PAPER.label, placed(scannedLabel(), 2, 5)],
  [PAPER.A6, placed(label('GHN77001122'), 4, 4)],
  [PAPER.A6, placed(label(code(1), { lines: [code(2)] }), 4, 4)],
])

/** A label as a browser saves it, with embedded fonts and Vietnamese captions. */
async function browserPdf(electron) {
  const html = `<meta charset="utf-8"><body style="font: 14px sans-serif"><div style="width: 90mm; padding: 4mm; border: 1px solid">
    <div style="width: 70mm">${bwip.toSVG({ bcid: 'code128', text: code(BY_ID), height: 12 })}</div>
    <p>Mã vận đơn: <b>${code(BY_ID)}</b><p>Mã đơn hàng: ${MARKETPLACE_ID}<p>Người nhận: Khách thử, 0912345678
    <div style="width: 25mm">${bwip.toSVG({ bcid: 'qrcode', text: code(BY_ID) })}</div></div>`
  const base64 = await electron.evaluate(async ({ BrowserWindow }, page) => {
    const window = new BrowserWindow({ show: false })
    await window.loadURL(`data:text/html,${encodeURIComponent(page)}`)
    const pdf = await window.webContents.printToPDF({ pageSize: 'A5' })
    window.destroy()
    return pdf.toString('base64')
  }, html)
  return Buffer.from(base64, 'base64')
}

function drop(page, files) {
  const encoded = Object.entries(files).map(([name, bytes]) => [name, bytes.toString('base64')])
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer()
    for (const [name, base64] of all) dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
  }, encoded)
}

/** Asks the next window that opens what a script in it could do. The answer arrives as `globalThis.powers`. */
function probeNextWindow(electron, url) {
  const probe = `(async () => ({
    bridge: typeof sampan, node: typeof process,
    evaluates: await new Promise((done) => setTimeout(done)).then(() => new Function('return true')()).catch(() => false),
    fetches: await fetch('${url}', { mode: 'no-cors' }).then(() => true, () => false),
  }))()`
  return electron.evaluate(({ app }, script) => {
    app.once('browser-window-created', (_event, { webContents }) =>
      webContents.once('did-finish-load', async () => {
        globalThis.powers = await webContents.executeJavaScript(script)
      }),
    )
  }, probe)
}

/** The widths of the bars and spaces along a row, within the label's frame. */
function runsAlong({ width, isBlack }, y) {
  const row = Array.from({ length: width }, (_, x) => Number(isBlack(x, y))).join('')
  return row
    .match(/0+|1+/g)
    .slice(3, -3)
    .map((run) => run.length)
}

test('a dropped file gives each order its waybill, which prints on the last scan', async ({
  folder,
  scratch,
  openApp,
}) => {
  test.slow()
  await sampan(folder, 'init')
  const printer = await startPrinter()
  const { electron, page, go } = await openApp()
  const call = (name, input) => callFromPage(page, name, input)
  await go('/shop/waybills')
  await expect(page.getByText('Thả file PDF vận đơn vào đây')).toBeVisible()
  const variations = [{ retail_price: 185_000, opening_stock: [{ quantity: 50 }] }]
  const [variation_id] = (await call('catalog.createProduct', { name: 'Áo', variations })).variation_ids
  const ids = [undefined]
  for (let order = 1; order <= BARE; order++) {
    const names = order < BY_ID ? { tracking: code(order) } : order === BY_ID && { custom_id: MARKETPLACE_ID }
    const fields = {
      status: 1,
      bill_full_name: `Khách ${order}`,
      full_address: '5 Yên Phụ, P. Phúc Xá, Ba Đình, Hà Nội',
      ...names,
    }
    ids.push((await call('orders.create', { ...fields, items: [{ variation_id, quantity: 1 }] })).id)
  }
  const cards = page.locator('.waybill-card')
  const summary = page.locator('.waybill-summary')
  const slowly = { timeout: 60_000 }
  const files = { 'ngay.pdf': DAY_FILE, 'san.pdf': await browserPdf(electron) }

  await test.step('pages are matched, and a second drop changes nothing', async () => {
    const server = createServer((_request, response) => response.end())
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await probeNextWindow(electron, `http://127.0.0.1:${server.address().port}/`)
    await drop(page, files)
    await expect(summary).toHaveText('Đã ghép: 11Cần chọn đơn: 1Chưa ghép được: 2Xuất Excel', slowly)
    server.close()
    const powers = await electron.evaluate(() => globalThis.powers)
    expect(powers).toEqual({ bridge: 'undefined', node: 'undefined', evaluates: false, fetches: false })
    await expect(cards.filter({ hasText: 'Trang 2, 3' })).toContainText(number(2))
    await expect(cards.filter({ hasText: 'Trang 5 (tem 3)' })).toContainText(number(6))
    await expect(cards.filter({ hasText: 'Trang 9' })).toContainText('Không đọc được mã nào')
    await expect(page.getByText('Mã vạch có thể khó quét')).toHaveCount(0)
    expect((await call('orders.get', { order_ids: [ids[BY_ID]] }))[0].tracking).toBe(code(BY_ID))

    const before = await call('waybills.ofOrder', { order_id: ids[BY_ID] })
    await drop(page, { 'lai.pdf': files['san.pdf'] })
    await expect(cards).toHaveText([/Đã có từ trước/], slowly)
    expect(await call('waybills.ofOrder', { order_id: ids[BY_ID] })).toEqual(before)
  })

  await test.step('the last scan prints it, with bars of whole dots', async () => {
    await call('printing.savePrinter', printer.settings('label'))
    await call('packing.complete', {
      order_id: ids[1],
      pieces: [{ variation_id, quantity: 1, method: 'scanned' }],
    })
    const [first] = await decodePrint((await printer.waitForJobs(1))[0])
    expect(first).toMatchObject({ width: 800, height: 1200, barcodes: [code(1)] })
    expect(new Set(runsAlong(first, 190))).toEqual(new Set([2, 4, 6, 8]))
  })

  await test.step('every source prints upright and readable, in each language and to PDF', async () => {
    const print = async (language, orders) => {
      const file = join(scratch, `labels.${language}`)
      await sampan(folder, 'print', 'label', ...orders.map(number), '--language', language, '--to', file)
      return file
    }
    const pages = await decodePrint(readFileSync(await print('tspl', [2, 3, 4, 7, 8, 9, 10, BY_ID])), 'tspl')
    expect(pages.map((one) => one.barcodes.join())).toEqual([
      code(2),
      '',
      ...[3, 4, 7, 8, 9, 10, BY_ID].map(code),
    ])
    for (const one of pages.slice(2, 7)) expect(one.isBlack(65, 65)).toBe(true)
    const [zebra] = await decodePrint(readFileSync(await print('zpl', [5])), 'zpl')
    expect(zebra.barcodes).toEqual([code(5)])

    // Sampan's own reader checks the PDF: two pages of a waybill, and our label for the order with none.
    const saved = await print('pdf', [2, BARE])
    const uploaded = { upload_id: crypto.randomUUID() }
    await call('waybills.upload', { ...uploaded, base64: readFileSync(saved, 'base64') })
    const readBack = await call('waybills.takeIn', { ...uploaded, name: 'saved.pdf' })
    expect(readBack.map(({ orders }) => orders[0]?.display_id)).toEqual([number(2), undefined, number(BARE)])
    await call('waybills.remove', { order_id: ids[BARE] })
  })

  await test.step('bad files are named, and a page is given by hand', async () => {
    await drop(page, {
      'a.pdf': Buffer.alloc(0),
      'b.pdf': Buffer.from('Mã đơn,Mã vận đơn'),
      'c.pdf': DAY_FILE.subarray(0, 3000),
      'd.pdf': lockedPdf(),
      'e.pdf': pdfOf(Array(2001).fill([PAPER.A6])),
      'f.pdf': pdfOf([[PAPER.A6, placed(label('GHN77001122'), 4, 4)]]),
    })
    await expect(cards).toHaveText([/Không có đơn nào mang mã này/], slowly)
    await expect(page.locator('.notice[role=alert]')).toHaveText([
      /trống/,
      /không phải file PDF/,
      /bị hỏng/,
      /mật khẩu/,
      /hơn 2000 trang/,
    ])
    await page.getByRole('button', { name: 'Gán cho đơn…' }).click()
    await page.getByLabel('Số đơn, mã đơn sàn').fill(String(BARE))
    await page.getByRole('button', { name: 'Gán', exact: true }).click()
    await expect(cards).toHaveText([/Đã lưu/])
  })

  await test.step('sorting codes are pasted as a list', async () => {
    await page.getByRole('tab', { name: 'Mã phân loại phường/xã' }).click()
    await page.getByRole('button', { name: 'Dán hoặc tải danh sách' }).click()
    const list = page.getByLabel('Danh sách', { exact: true })
    await list.fill(
      'Xã\tMã\nHà Nội\tBa Đình\tPhúc Xá\tHN-01-A\nPhường Bến Thành, TP.HCM, SG-7\nPhúc Xá, Ba Đình, Hà Nội',
    )
    await page.getByRole('button', { name: 'Lưu' }).click()
    await expect(list).toHaveValue('Xã\tMã\nPhúc Xá, Ba Đình, Hà Nội', slowly)
    await page.keyboard.press('Escape')
    await expect(page.locator('.sort-codes tbody tr')).toHaveText([/Bến Thành.*SG-7/, /Phúc Xá.*HN-01-A/])
  })

  await test.step("the order's panel shows a void waybill, and replaces and removes it", async () => {
    await call('orders.addPayment', { order_id: ids[BARE], method: 'cash', amount: 1000 })
    await go(`/shop/order?open=${ids[BARE]}`)
    const section = page.locator('section.section', { hasText: 'Vận đơn để in' })
    await expect(section).toContainText('Hết hiệu lực')
    const file = join(scratch, 'moi.pdf')
    writeFileSync(file, pdfOf([[PAPER.A6, placed(label('GHN77001122', { lines: ['COD 184.000'] }), 4, 4)]]))
    await section.locator('input[type=file]').setInputFiles(file)
    await expect(section).toContainText('moi.pdf', slowly)
    await expect(section).not.toContainText('Hết hiệu lực')
    await section.getByRole('button', { name: 'Gỡ' }).click()
    await page.getByRole('alertdialog').getByRole('button', { name: 'Gỡ' }).click()
    await expect(section).toContainText('Sampan sẽ in tem của shop')
    await call('printing.print', { template: 'label', order_ids: [ids[BARE]] })
    const [ours] = await decodePrint((await printer.waitForJobs(2))[1])
    expect(ours.barcodes.toSorted()).toEqual([`${number(BARE)}0002`, 'GHN77001122'])
  })
  await printer.close()
})
