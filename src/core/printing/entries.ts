import { batchEntries } from './batches'
import { errandTrouble } from './counter-jobs'
import { jobEntries } from './jobs'
import { printerEntries } from './printers'
import { spoolingEntries } from './spooling'

export const printingEntries = [
  ...printerEntries,
  ...jobEntries,
  ...batchEntries,
  ...spoolingEntries,
  errandTrouble,
]
