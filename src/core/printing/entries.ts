import { errandTrouble } from './counter-jobs'
import { printableOrders } from './documents'
import { jobEntries } from './jobs'
import { printerEntries } from './printers'
import { spoolingEntries } from './spooling'

export const printingEntries = [
  ...printerEntries,
  ...jobEntries,
  ...spoolingEntries,
  printableOrders,
  errandTrouble,
]
