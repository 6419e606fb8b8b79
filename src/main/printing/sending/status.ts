import type { PrintProblem } from '@core/printing/tables'
import type { PrinterLanguage } from '@shared/printing'

/** How a language asks a printer about itself. Each question is answered at once, and prints nothing. */
export interface StatusProbe {
  question: Buffer
  isWhole(heard: Buffer): boolean
  problemIn(answer: Buffer): PrintProblem | undefined
}

/** Printers also send flow control and other bytes unasked, which lack a status byte's fixed bits. */
function escposStatuses(heard: Buffer): Uint8Array {
  return heard.filter((byte) => (byte & 0x93) === 0x12)
}

const escpos: StatusProbe = {
  // DLE EOT 2, why the printer is offline, and DLE EOT 4, its paper sensor.
  question: Buffer.from([0x10, 0x04, 2, 0x10, 0x04, 4]),
  isWhole: (heard) => escposStatuses(heard).length >= 2,
  problemIn(answer) {
    const [offline = 0, paper = 0] = escposStatuses(answer)
    if (offline & 0x04) return 'cover_open'
    if (offline & 0x20 || paper & 0x60) return 'no_paper'
    return offline & 0x40 ? 'printer_error' : undefined
  },
}

const tspl: StatusProbe = {
  question: Buffer.from('\x1b!?'),
  isWhole: (heard) => heard.length > 0,
  problemIn([status = 0]) {
    if (status & 0x01) return 'cover_open'
    if (status & 0x04) return 'no_paper'
    // A jam, no ribbon, or any other fault.
    if (status & (0x02 | 0x08 | 0x80)) return 'printer_error'
    return status & 0x10 ? 'paused' : undefined
  },
}

const zpl: StatusProbe = {
  question: Buffer.from('~HS'),
  isWhole: (heard) => heard.toString('latin1').split('\x03').length > 3,
  problemIn(answer) {
    const [first = [], second = []] = answer
      .toString('latin1')
      .split('\x03')
      .map((line) => line.split(','))
    if (second[2] === '1') return 'cover_open'
    if (first[1] === '1') return 'no_paper'
    return first[2] === '1' ? 'paused' : undefined
  },
}

export const STATUS_PROBES: Record<PrinterLanguage, StatusProbe> = { escpos, tspl, zpl }
