import { Id } from '@core/engine/fields'
import { InvoiceCan } from '@shared/invoices'
import { z } from 'zod'
import { ask } from '../frame/types'

/** The provider keeps the file, so it is fetched when wanted and not stored. */
const pdf = ask({
  name: 'invoices.providerPdf',
  needs: InvoiceCan.View,
  input: z.strictObject({ id: Id }),
  run: async ({ id }, context) => ({
    base64: (await (await import('./pdf')).fetchPdf(id, context)).toString('base64'),
  }),
})

export const einvoiceAsks = [pdf] as const
