import type { Scanner } from '@core/packing/tables'
import type { ScannerState } from '@shared/scanning/scan'
import type { Weights } from '@shared/scanning/weight'
import { type LinkListener, SerialLink } from './serial-link'

export interface ScannerStatus extends Pick<Scanner, 'id' | 'path' | 'baud_rate' | 'kind'> {
  state: ScannerState
}

/** This station's serial scanners and scales. */
export class SerialScanners {
  private links: SerialLink[] = []
  private changing: Promise<void> = Promise.resolve()
  private readonly listener: LinkListener

  constructor(listener: LinkListener) {
    this.listener = listener
  }

  statuses(): ScannerStatus[] {
    return this.links.map(({ scanner: { id, baud_rate, kind }, path, state }) => ({
      id,
      path,
      baud_rate,
      kind,
      state,
    }))
  }

  weights(): Weights {
    return Object.fromEntries(
      this.links.flatMap(({ scanner, scale }) => (scale?.weight ? [[scanner.id, scale.weight]] : [])),
    )
  }

  private portsBesides(id: string): string[] {
    return this.links.filter((link) => link.scanner.id !== id).map((link) => link.path)
  }

  /** Opens these scanners and closes all others. Those already open stay so. */
  keep(scanners: readonly Scanner[]): Promise<void> {
    this.changing = this.changing.then(async () => {
      const unwanted = this.links.filter((link) => !scanners.some(({ id }) => id === link.scanner.id))
      await Promise.all(unwanted.map((link) => link.stop()))
      this.links = scanners.map(
        (scanner) =>
          this.links.find((link) => link.scanner.id === scanner.id) ??
          new SerialLink(scanner, this.listener, () => this.portsBesides(scanner.id)),
      )
      this.listener.onStateChange()
    })
    return this.changing
  }
}
