import { z } from 'zod'
import { type DesktopService, desktopCall } from '../ipc/entries'
import { discover } from './discovery'
import { documentCalls } from './document-calls'
import { runPrintQueues } from './service'

/** For screens, which then need no barcode library of their own. */
const qrCode = desktopCall({
  name: 'printing.qrCode',
  needs: 'staff',
  input: z.strictObject({ text: z.string().min(1).max(2000) }),
  async run({ text }) {
    const { qrModules } = await import('./drawing/qr-code')
    return qrModules(text)
  },
})

export const printingCalls = [...documentCalls, qrCode, discover]

export const printingServices: DesktopService[] = [runPrintQueues]
