import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { isHost, MAX_PORT, networkTarget, RAW_PRINT_PORT } from '@shared/printer-target'
import { DOCUMENT_KINDS, PRINTER_LANGUAGES, PRINTER_RESOLUTIONS } from '@shared/printing'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput, says, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { insertJobs, routedPrinterId } from './queue'
import type { Printer } from './tables'

const NARROWEST_HEAD = 384
const WIDEST_HEAD = 2560

export async function requirePrinter(db: Db, id: string): Promise<Printer> {
  const printer = await db.selectFrom('printers').selectAll().where('id', '=', id).executeTakeFirst()
  if (!printer) throw refusal('printing.errors.printerNotFound')
  return printer
}

const listPrinters = query({
  name: 'printing.printers',
  needs: 'member',
  reads: ['printers', 'print_routes'],
  input: NoInput,
  async run(db) {
    const printers = await db.selectFrom('printers').selectAll().orderBy('id').execute()
    const routes = await db.selectFrom('print_routes').selectAll().execute()
    return printers.map((printer) => ({
      ...printer,
      templates: routes.filter((route) => route.printer_id === printer.id).map((route) => route.id),
    }))
  },
})

const savePrinter = command({
  name: 'printing.savePrinter',
  kind: 'local',
  needs: Can.ManagePrinting,
  public: true,
  input: z.strictObject({
    id: Id.optional(),
    name: text(60).min(1),
    host: text(253).refine(isHost, says('printing.errors.host')),
    port: z.int().min(1).max(MAX_PORT).default(RAW_PRINT_PORT),
    language: z.enum(PRINTER_LANGUAGES).default('escpos'),
    dot_width: z.int().min(NARROWEST_HEAD).max(WIDEST_HEAD).default(800),
    dpi: z.literal(PRINTER_RESOLUTIONS).default(203),
    gap_mm: z.int().min(0).max(25).default(2),
    /** Documents that go to this printer from now on. */
    templates: z.array(z.enum(DOCUMENT_KINDS)).default([]),
  }),
  async run(tx, { host, port, templates, ...fields }, { newId }) {
    const id = fields.id ? (await requirePrinter(tx, fields.id)).id : newId()
    const others = await tx.selectFrom('printers').select('name').where('id', '!=', id).execute()
    if (others.some((other) => codeKey(other.name) === codeKey(fields.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    await saveRows(tx, 'printers', [{ ...fields, id, target: networkTarget({ host, port }) }])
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
  input: z.strictObject({ printer_id: Id }),
  async run(tx, { printer_id }, context) {
    await requirePrinter(tx, printer_id)
    // Someone who is trying addresses needs only the latest answer.
    await tx
      .updateTable('print_jobs')
      .set({ state: 'dropped' })
      .where('state', 'in', ['failed', 'unknown'])
      .where('printer_id', '=', printer_id)
      .where('template', '=', 'test_page')
      .execute()
    return { job_ids: await insertJobs(tx, context, [{ template: 'test_page', order_id: null, printer_id }]) }
  },
})

export const printerEntries = [listPrinters, savePrinter, removePrinter, setRoute, printTestPage]
