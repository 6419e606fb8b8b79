import { Id } from '@core/engine/fields'
import type { PrinterProfile } from '@core/printing/tables'
import { DesignDraft, Kind } from '@core/templates/designs'
import type { Printout } from '@core/templates/printouts'
import { PrintRequest } from '@core/templates/requests'
import { sum } from '@shared/arithmetic'
import { defined } from '@shared/collections'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { defaultOptions } from '@shared/print-design'
import type { DocumentKind } from '@shared/printing'
import { z } from 'zod'
import { type Desktop, desktopCall } from '../ipc/entries'
import { perBox } from './drawing/boxes'
import { Press } from './drawing/press'
import { writeOutput } from './write-output'

const previewPress = new Press()
const PageIndex = z.int().min(0).default(0)

async function printerOf(call: Desktop['call'], template: DocumentKind): Promise<PrinterProfile | undefined> {
  return (await call('printing.printers', {})).find((printer) => printer.templates.includes(template))
}

function withDraft(
  printout: Printout,
  { template, source, options }: z.output<typeof DesignDraft>,
): Printout {
  const design = { ...printout.design, source, options: { ...defaultOptions(template), ...defined(options) } }
  return { ...printout, design }
}

/** A page as the document's printer would make it. */
const preview = desktopCall({
  name: 'printing.preview',
  needs: 'staff',
  input: z.strictObject({ request: PrintRequest, page: PageIndex }),
  async run({ request, page }, { call, signal }) {
    const [{ drawPreview }, printout, printer] = await Promise.all([
      import('./drawing/preview'),
      call('templates.printout', request),
      printerOf(call, request.template),
    ])
    signal.throwIfAborted()
    return drawPreview(previewPress, printout, printer, page)
  },
})

const defaultSource = desktopCall({
  name: 'templates.defaultSource',
  needs: Can.ManagePrinting,
  input: z.strictObject({ template: Kind }),
  run: async ({ template }) => (await import('./drawing/sources')).TEMPLATE_SOURCES[template],
})

/** A design that is still being edited, on a real order or the sample. */
const previewDraft = desktopCall({
  name: 'templates.previewDraft',
  needs: Can.ManagePrinting,
  input: z.strictObject({ draft: DesignDraft, order_id: Id.optional(), page: PageIndex }),
  async run({ draft, order_id, page }, { call, signal }) {
    const { template } = draft
    const [{ tryDesign }, printout, printer] = await Promise.all([
      import('./drawing/preview'),
      call('templates.sample', { template, order_id }),
      printerOf(call, template),
    ])
    signal.throwIfAborted()
    return tryDesign(previewPress, withDraft(printout, draft), printer, page)
  },
})

/** The command can check only a template's syntax. Here it is also drawn, before it is stored. */
const save = desktopCall({
  name: 'templates.save',
  needs: Can.ManagePrinting,
  input: DesignDraft,
  async run(draft, { call }) {
    const { template } = draft
    const [{ tryDesign }, printout, printer] = await Promise.all([
      import('./drawing/preview'),
      call('templates.sample', { template }),
      printerOf(call, template),
    ])
    const trial = await tryDesign(previewPress, withDraft(printout, draft), printer, 0)
    if (trial.problem && draft.source !== null)
      throw refusal(trial.problem.message_code, trial.problem.params)
    return call('templates.saveDesign', draft)
  },
})

const savePdf = desktopCall({
  name: 'printing.savePdf',
  needs: 'staff',
  input: z.strictObject({ request: PrintRequest, file: z.string() }),
  async run({ request, file }, { call, progress, signal }) {
    const [{ drawPdf }, printout] = await Promise.all([
      import('./drawing/draw'),
      call('templates.printout', request),
    ])
    const total = sum(printout.contents, (content) =>
      'copies' in content ? content.copies : perBox(content).length,
    )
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

export const documentCalls = [preview, savePdf, defaultSource, previewDraft, save]
