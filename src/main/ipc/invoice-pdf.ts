import { Id } from '@core/engine/fields'
import { InvoiceCan } from '@shared/invoices'
import { z } from 'zod'
import { writeOutput } from '../printing/write-output'
import { desktopCall } from './entries'

export const saveProviderPdf = desktopCall({
  name: 'invoices.saveProviderPdf',
  needs: InvoiceCan.View,
  input: z.strictObject({ id: Id, file: z.string().min(1) }),
  async run({ id, file }, { call }) {
    const { base64 } = await call('invoices.providerPdf', { id })
    await writeOutput(file, Buffer.from(base64, 'base64'))
    return { file }
  },
})
