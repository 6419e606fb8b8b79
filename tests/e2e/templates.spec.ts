import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { decodePrint, startPrinter } from '../support/printer'
import { keyboardScanner } from '../support/scanner'
import { expect, test } from './app'

/** Each page's size in millimetres, and its words. */
function pagesOf(file) {
  const boxes = [...readFileSync(file, 'latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)]
  const texts = execFileSync('pdftotext', ['-layout', file, '-'], { encoding: 'utf8' }).split('\f')
  return boxes.map((box, index) => ({
    size: box.slice(1).map((points) => Math.round((points / 72) * 25.4)),
    text: texts[index].replace(/\s+/g, ' ').trim(),
  }))
}

function reachingOut(url, file) {
  return `<script>fetch('${url}/script'); document.body.append('RAN')</script>
    <img src="${url}/img" onerror="this.replaceWith('RAN')"><svg onload="this.replaceWith('RAN')"><image href="${url}/svg"/></svg>
    <style>@import url(${url}/import); @font-face { font-family: f; src: url(${url}/font) } p { font-family: f, Sarabun; background: url(${url}/css) }</style>
    <link rel="stylesheet" href="${url}/link"><link rel="preconnect" href="${url}">
    <iframe src="${url}/frame"></iframe><iframe src="${file}"></iframe><object data="${file}"></object>
    <meta http-equiv="refresh" content="0; url=${url}/refresh"><video src="${url}/video"></video>
    <p>{{ order.note_print }}</p>`
}

test('a shop edits a template, and prints every sort of document', async ({ folder, scratch, openApp }) => {
  await sampan(folder, 'init', '--language', 'en')
  const app = await openApp()
  const { page } = app
  await app.go('/shop/setting/printing/templates?document=packing_slip')
  await expect(page.getByRole('img', { name: 'Preview of the template' })).toBeVisible()
  const call = (name, input) => callFromPage(page, name, input)
  const { variation_ids } = await call('catalog.createProduct', {
    name: 'Silk shirt',
    variations: [
      { name: 'S', custom_id: 'AO-S', retail_price: 185_000, opening_stock: [{ quantity: 99 }] },
      { name: 'M', barcode: '8934567890120', retail_price: 185_000 },
      { name: 'L', custom_id: 'A-SKU-FAR-TOO-LONG-FOR-ITS-LABEL', retail_price: 185_000 },
    ],
  })
  const items = Array.from({ length: 40 }, (_, index) => ({
    variation_id: variation_ids[0],
    quantity: 1,
    price: 1001 + index,
  }))
  const order_ids = [(await call('orders.create', { items, note_print: '<b>Gate B</b>' })).id]

  async function saved(template) {
    await app.answerSaveDialog(join(scratch, `${template}.pdf`))
    const file = await call('files.chooseTarget', {
      name: 'a.pdf',
      kinds: [{ name: 'PDF', extensions: ['pdf'] }],
    })
    await call('printing.savePdf', { request: { template, order_ids }, file })
    return pagesOf(file)
  }

  await test.step('a mistake names its line and cannot be saved', async () => {
    await page.getByText('Template source').click()
    const source = page.getByRole('textbox', { name: 'Template source' })
    await source.press('ControlOrMeta+a')
    await page.keyboard.insertText('Slip\n{{ order.nmae }}')
    await expect(page.getByRole('alert')).toContainText('Line 2: there is no field “order.nmae”')
    await expect(call('templates.save', { template: 'label', source: '{{ nmae }}' })).rejects.toThrow(
      'unknownField',
    )
    await (await keyboardScanner(page))('10010000001')
    await expect(source.locator('.cm-line')).toHaveText(['Slip', '{{ order.nmae }}'])
    await page.getByRole('button', { name: 'Go to line 2' }).click()
    await expect(source).toBeFocused()
    await page.getByRole('button', { name: 'Order number' }).click()
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled()
    await expect.poll(async () => (await saved('packing_slip'))[0].text).toBe('Slip 10010000001')
    await page.getByRole('button', { name: 'Reset to default' }).click()
    await page.getByRole('alertdialog').getByRole('button', { name: 'Reset to default' }).click()
    await expect
      .poll(async () => (await call('templates.design', { template: 'packing_slip' })).source)
      .toBeNull()
  })

  await test.step('an invoice flows over pages, with each line once under a heading', async () => {
    const pages = await saved('invoice_a5')
    expect(pages.length).toBeGreaterThan(2)
    for (const [index, { size, text }] of pages.entries()) {
      expect(size).toEqual([148, 210])
      expect(text).toMatch(new RegExp(`Qty.*Page ${index + 1}/${pages.length}`))
    }
    const all = pages.map(({ text }) => text).join('')
    expect(all.match(/Silk shirt/g)).toHaveLength(40)
    expect(all).toContain('Forty thousand eight hundred twenty dong')
  })

  await test.step('a template runs no script and loads nothing', async () => {
    let connections = 0
    const server = createServer((socket) => {
      connections++
      socket.destroy()
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const secret = join(scratch, 'secret.txt')
    writeFileSync(secret, 'SECRET')
    const source = reachingOut(`http://127.0.0.1:${server.address().port}`, pathToFileURL(secret))
    await call('templates.save', { template: 'invoice_a4', source })
    expect((await saved('invoice_a4')).map(({ text }) => text)).toEqual(['<b>Gate B</b>'])
    server.close()
    expect(connections).toBe(0)
    const endless = { template: 'receipt', source: '<div style="height: 90000mm"></div>' }
    await expect(call('templates.save', endless)).rejects.toThrow('tooLarge')
  })

  await test.step('product labels are chosen from the list, and each one scans', async () => {
    const printer = await startPrinter()
    await call('printing.savePrinter', printer.settings('product_label'))
    await app.go('/shop/variation')
    await page.getByRole('button', { name: 'Print barcode labels' }).click()
    await page.getByRole('button', { name: 'Add the 3 in the list' }).click()
    await page.getByLabel('Labels for Silk shirt S').fill('2')
    await page.getByRole('button', { name: 'Preview and print' }).click()
    await page.getByRole('button', { name: 'Print 4' }).click()
    const labels = await decodePrint((await printer.waitForJobs(1))[0])
    const codes = labels.map(({ png }) => {
      const file = join(scratch, 'label.png')
      writeFileSync(file, png)
      return execFileSync('zbarimg', ['--quiet', '--nodbus', file], { encoding: 'utf8' }).trim()
    })
    expect(codes).toEqual(['CODE-128:AO-S', 'CODE-128:AO-S', 'EAN-13:8934567890120', 'CODE-128:1-3'])
    await printer.close()
  })
})
