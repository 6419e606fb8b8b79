import { Id } from '@core/engine/fields'
import { PrintRequest } from '@core/printing/documents'
import { present } from '@shared/collections'
import { Can } from '@shared/permissions'
import { ORDER_TEMPLATES } from '@shared/printing'
import { nativeImage } from 'electron'
import { z } from 'zod'
import { type DesktopService, desktopCall } from '../ipc/entries'
import { toPixels } from './drawing/bitmap'
import { orderFields } from './drawing/fields'
import { STANDARD_PROFILES } from './drawing/paper'
import { Press } from './drawing/press'
import { runPrintQueues } from './service'
import { writeOutput } from './write-output'

const previewPress = new Press()

/** The dots that the document's printer would get. */
const preview = desktopCall({
  name: 'printing.preview',
  needs: Can.ManageOrders,
  input: z.strictObject({ template: z.enum(ORDER_TEMPLATES), order_id: Id }),
  async run({ template, order_id }, { call, signal }) {
    const [{ drawBitmap }, { shop, orders }, printers] = await Promise.all([
      import('./drawing/draw'),
      call('printing.orders', { template, order_ids: [order_id] }),
      call('printing.printers', {}),
    ])
    signal.throwIfAborted()
    const profile =
      printers.find((printer) => printer.templates.includes(template)) ?? STANDARD_PROFILES[template]
    const order = present(orders[0])
    const bitmap = await drawBitmap(previewPress, {
      template,
      shop,
      profile,
      fields: orderFields(shop, order),
    })
    const size = { width: bitmap.width, height: bitmap.height }
    return {
      ...size,
      display_id: order.display_id,
      url: nativeImage.createFromBitmap(toPixels(bitmap), size).toDataURL(),
    }
  },
})

const savePdf = desktopCall({
  name: 'printing.savePdf',
  needs: Can.ManageOrders,
  input: PrintRequest.extend({ file: z.string() }),
  async run({ file, ...request }, { call, progress, signal }) {
    const [{ drawPdf }, batch] = await Promise.all([
      import('./drawing/draw'),
      call('printing.orders', request),
    ])
    const total = batch.orders.length
    // A window of its own gives back the memory of hundreds of pages when it closes.
    const press = new Press()
    try {
      const pdf = await drawPdf(press, { ...batch, template: request.template }, (done) => {
        signal.throwIfAborted()
        progress({ step: 'printing.drawing', done, total })
      })
      signal.throwIfAborted()
      await writeOutput(file, pdf)
      return { pages: total }
    } finally {
      press.close()
    }
  },
})

/** For screens, which then need no barcode library of their own. */
const qrCode = desktopCall({
  name: 'printing.qrCode',
  needs: 'member',
  input: z.strictObject({ text: z.string().min(1).max(512) }),
  async run({ text }) {
    const { qrModules } = await import('./drawing/qr-code')
    return qrModules(text)
  },
})

export const printingCalls = [preview, savePdf, qrCode]

export const printingServices: DesktopService[] = [runPrintQueues]
