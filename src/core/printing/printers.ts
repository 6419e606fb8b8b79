import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { defaultOptions, isLabelLanguage } from '@shared/printer-options'
import { targetOf } from '@shared/printer-target'
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/printing'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { checkAddress, checkStock, PrinterInput } from './printer-input'
import { insertJobs, routedPrinterId } from './queue'
import type { Printer, PrinterRow } from './tables'

function toPrinter({ options, ...row }: PrinterRow): Printer {
  const printer: Printer = { ...defaultOptions(row.language), ...JSON.parse(options), ...row }
  // What was chosen for another language is out of sight, so it must have no effect.
  if (isLabelLanguage(row.language)) return { ...printer, band_pause_ms: 0 }
  return { ...printer, label_width_mm: null, label_height_mm: null, columns: 1 }
}

export async function requirePrinter(db: Db, id: string): Promise<PrinterRow> {
  const printer = await db.selectFrom('printers').selectAll().where('id', '=', id).executeTakeFirst()
  if (!printer) throw refusal('printing.errors.printerNotFound')
  return printer
}

/** This station's printers, each with the documents that go to it. */
export async function readPrinters(db: Db): Promise<(Printer & { templates: DocumentKind[] })[]> {
  const printers = await db.selectFrom('printers').selectAll().orderBy('id').execute()
  const routes = await db.selectFrom('print_routes').selectAll().execute()
  return printers.map((printer) => ({
    ...toPrinter(printer),
    templates: DOCUMENT_KINDS.filter((kind) =>
      routes.some((route) => route.id === kind && route.printer_id === printer.id),
    ),
  }))
}

const listPrinters = query({
  name: 'printing.printers',
  needs: 'staff',
  reads: ['printers', 'print_routes'],
  input: NoInput,
  run: readPrinters,
})

const savePrinter = command({
  name: 'printing.savePrinter',
  kind: 'local',
  needs: Can.ManagePrinting,
  public: true,
  input: PrinterInput,
  async run(tx, input, { newId }) {
    const { name, language, dot_width, dpi, gap_mm, options, templates } = input
    checkAddress(input)
    const id = input.id ? (await requirePrinter(tx, input.id)).id : newId()
    const target = targetOf(input)
    const row = { id, name, target, language, dot_width, dpi, gap_mm, options: JSON.stringify(options) }
    checkStock(toPrinter(row))
    const others = await tx.selectFrom('printers').select('name').where('id', '!=', id).execute()
    if (others.some((other) => codeKey(other.name) === codeKey(name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    await saveRows(tx, 'printers', [row])
    for (const template of templates) await saveRows(tx, 'print_routes', [{ id: template, printer_id: id }])
    return { id }
  },
})

const removePrinter = command({
  name: 'printing.removePrinter',
  kind: 'local',
  needs: Can.ManagePrinting,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    const jobs = tx.updateTable('print_jobs').where('printer_id', '=', id)
    await jobs
      .set({ state: 'dropped' })
      .where('template', '=', 'test_page')
      .where('state', 'in', ['queued', 'failed', 'unknown'])
      .execute()
    await jobs.set({ printer_id: null }).where('state', '=', 'queued').execute()
    await tx.deleteFrom('print_routes').where('printer_id', '=', id).execute()
    await tx.deleteFrom('printers').where('id', '=', id).execute()
    return { id }
  },
})

const setRoute = command({
  name: 'printing.setRoute',
  kind: 'local',
  needs: Can.ManagePrinting,
  input: z.strictObject({ template: z.enum(DOCUMENT_KINDS), printer_id: Id.nullable() }),
  async run(tx, { template, printer_id }) {
    if (printer_id === null) await tx.deleteFrom('print_routes').where('id', '=', template).execute()
    else {
      await requirePrinter(tx, printer_id)
      await saveRows(tx, 'print_routes', [{ id: template, printer_id }])
    }
    return { printer_id: await routedPrinterId(tx, template) }
  },
})

const printTestPage = command({
  name: 'printing.testPage',
  kind: 'local',
  needs: Can.ManagePrinting,
  input: z.strictObject({ printer_id: Id, calibrates: z.boolean().default(false) }),
  async run(tx, { printer_id, calibrates }, context) {
    await requirePrinter(tx, printer_id)
    // Someone who is trying addresses needs only the latest answer.
    await tx
      .updateTable('print_jobs')
      .set({ state: 'dropped' })
      .where('state', 'in', ['failed', 'unknown'])
      .where('printer_id', '=', printer_id)
      .where('template', '=', 'test_page')
      .execute()
    const job = { template: 'test_page', order_id: null, printer_id, calibrates: Number(calibrates) } as const
    return { job_ids: await insertJobs(tx, context, [job]) }
  },
})

export const printerEntries = [listPrinters, savePrinter, removePrinter, setRoute, printTestPage]
