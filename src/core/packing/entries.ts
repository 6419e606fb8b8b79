import { completePacking, discardLabel } from './complete'
import { lookUpScan, packingOrder } from './lookup'
import { addScanner, listScanners, removeScanner } from './scanners'
import { packedOnDay, worklist } from './worklist'

export const packingEntries = [
  lookUpScan,
  packingOrder,
  completePacking,
  discardLabel,
  worklist,
  packedOnDay,
  listScanners,
  addScanner,
  removeScanner,
]
