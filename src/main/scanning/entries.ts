import { NoInput } from '@core/engine/fields'
import { toFailure } from '@shared/failure'
import { Can } from '@shared/permissions'
import { powerMonitor } from 'electron'
import { type DesktopService, desktopCall } from '../ipc/entries'
import { commandBarcodes } from './command-sheet'
import { listPorts } from './ports'
import { SerialScanners } from './serial-scanners'

let running: SerialScanners | undefined

const scannerStatuses = desktopCall({
  name: 'scanners.statuses',
  needs: 'staff',
  input: NoInput,
  run: async () => running?.statuses() ?? [],
})

const scaleWeights = desktopCall({
  name: 'scanners.weights',
  needs: 'staff',
  input: NoInput,
  run: async () => running?.weights() ?? {},
})

const serialPorts = desktopCall({
  name: 'scanners.ports',
  needs: Can.ManageSettings,
  input: NoInput,
  run: listPorts,
})

const readSerialScanners: DesktopService = (desktop) => {
  const scanners: SerialScanners = new SerialScanners({
    onScan: (heard) => desktop.emit({ type: 'scanned', heard }),
    onStateChange: () => desktop.emit({ type: 'changed', tables: [], queries: [scannerStatuses.name] }),
    onWeightChange: () => desktop.emit({ type: 'weighed', weights: scanners.weights() }),
  })
  running = scanners
  // It is refused until the shop has been created, and by then there are no scanners to open.
  const load = (): Promise<unknown> =>
    desktop.call('scanners.list', {}).then((stored) => scanners.keep(stored), toFailure)
  // After sleep a port can look open and never speak again.
  const reopen = (): Promise<unknown> => scanners.keep([]).then(load)

  void load()
  const unsubscribe = desktop.subscribe((event) => {
    if (event.type === 'changed' && event.tables.includes('scanners')) void load()
  })
  powerMonitor.on('resume', reopen)
  return () => {
    unsubscribe()
    powerMonitor.off('resume', reopen)
    return scanners.keep([])
  }
}

export const scanningCalls = [scannerStatuses, scaleWeights, serialPorts, commandBarcodes]

export const scanningServices: DesktopService[] = [readSerialScanners]
