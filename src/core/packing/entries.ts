import { completePacking, discardLabel } from './complete'
import { identifyScan } from './identify'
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
  identifyScan,
  listScanners,
  addScanner,
  removeScanner,
]
