import { query } from '../engine/entries'
import { designEntries } from './designs'
import { describePrintout } from './printouts'
import { PrintRequest, requireRightToPrint } from './requests'
import { samplePrintout } from './samples'

const printout = query({
  name: 'templates.printout',
  needs: 'staff',
  reads: [],
  input: PrintRequest,
  async run(db, request, { shop, actor, now }) {
    await requireRightToPrint(db, actor, request)
    return describePrintout(db, shop, request, now)
  },
})

export const templateEntries = [printout, samplePrintout, ...designEntries]
