import { PrintRequest } from '@core/templates/requests'
import { present } from '@shared/collections'
import { nativeImage } from 'electron'
import { z } from 'zod'
import { desktopCall } from '../ipc/entries'
import { toPixels } from './drawing/bitmap'
import { standardProfile } from './drawing/paper'
import { Press } from './drawing/press'
import { writeOutput } from './write-output'

const previewPress = new Press()

/** The dots that the document's printer would get. */
const preview = desktopCall({
  name: 'printing.preview',
  needs: 'member',
  input: PrintRequest,
  async run(request, { call, signal }) {
    const [{ drawPages }, printout, printers] = await Promise.all([
      import('./drawing/draw'),
      call('templates.printout', request),
      call('printing.printers', {}),
    ])
    signal.throwIfAborted()
    const { template } = request
    const profile =
      printers.find((printer) => printer.templates.includes(template)) ?? standardProfile(template)
    const bitmap = present((await drawPages(previewPress, printout, profile))[0])
    const size = { width: bitmap.width, height: bitmap.height }
    const [content] = printout.contents
    return {
      ...size,
      display_id: content && 'order' in content ? content.order.display_id : '',
      url: nativeImage.createFromBitmap(toPixels(bitmap), size).toDataURL(),
    }
  },
})

const savePdf = desktopCall({
  name: 'printing.savePdf',
  needs: 'member',
  input: z.strictObject({ request: PrintRequest, file: z.string() }),
  async run({ request, file }, { call, progress, signal }) {
    const [{ drawPdf }, printout] = await Promise.all([
      import('./drawing/draw'),
      call('templates.printout', request),
    ])
    const total = printout.contents.length
    // A window of its own gives back the memory of hundreds of pages when it closes.
    const press = new Press()
    try {
      const { bytes, pages } = await drawPdf(press, printout, (done) => {
        signal.throwIfAborted()
        progress({ step: 'printing.drawing', done, total })
      })
      signal.throwIfAborted()
      await writeOutput(file, bytes)
      return { pages }
    } finally {
      press.close()
    }
  },
})

export const documentCalls = [preview, savePdf]
