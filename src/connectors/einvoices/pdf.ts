import { providerConnection } from '@core/invoices/sendings'
import { requireInvoice } from '@core/invoices/store'
import { refusal } from '@shared/failure'
import { invoiceLabel } from '@shared/invoices'
import { fault } from '../frame/faults'
import type { AskContext } from '../frame/types'
import { numberedOf } from './document'
import { type InvoiceConnector, MAX_PDF_BYTES } from './provider'

/** Also for an invoice that was issued in the portal and recorded by hand. */
export async function fetchPdf(id: string, { read, use }: AskContext): Promise<Buffer> {
  const invoice = await read((db) => requireInvoice(db, id))
  const connection = await read((db) => providerConnection(db, invoice))
  if (!connection || invoice.number === null) throw refusal('einvoices.errors.noPdf')
  const pdf = await use<InvoiceConnector, Buffer | undefined>(
    connection.id,
    'einvoices.jobs.pdf',
    async (work) => {
      const file = await work.connector.pdf(work, await read((db) => numberedOf(db, work, invoice)))
      if (file && (!file.subarray(0, 1024).includes('%PDF-') || file.length > MAX_PDF_BYTES))
        throw fault('malformed')
      return file
    },
    { subject: invoiceLabel(invoice) },
  )
  if (!pdf) throw refusal('einvoices.errors.pdfNotReady', { name: connection.name })
  return pdf
}
