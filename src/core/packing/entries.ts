import { batchEntries } from './batches'
import { completePacking, discardLabel } from './complete'
import { evidenceEntries } from './evidence'
import { identifyScan } from './identify'
import { logRefusal } from './log'
import { lookUpScan, packingOrder } from './lookup'
import { packersPace } from './pace'
import { parkingEntries } from './parking'
import { packingRecord } from './record'
import { addScanner, listScanners, removeScanner } from './scanners'
import { stationEntries } from './station'
import { cancelledParcels, packedOnDay, worklist } from './worklist'

export const packingEntries = [
  lookUpScan,
  packingOrder,
  completePacking,
  discardLabel,
  worklist,
  packedOnDay,
  identifyScan,
  cancelledParcels,
  logRefusal,
  packingRecord,
  packersPace,
  ...batchEntries,
  ...parkingEntries,
  ...evidenceEntries,
  ...stationEntries,
  listScanners,
  addScanner,
  removeScanner,
]
