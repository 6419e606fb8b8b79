import { GROUP_SEPARATOR, MAX_SCAN_LENGTH } from '@shared/scanning/scan'

const FIRST_PRINTABLE = 0x20

/** Cuts a serial scanner's bytes into codes, however they were split on the way. */
export class FrameReader {
  private bytes: number[] = []

  /** The codes that these bytes complete. Any control character but the group separator ends one. */
  push(chunk: Uint8Array): string[] {
    const codes: string[] = []
    for (const byte of chunk) {
      if (byte < FIRST_PRINTABLE && byte !== GROUP_SEPARATOR.charCodeAt(0)) codes.push(...this.flush())
      else if (this.bytes.length < MAX_SCAN_LENGTH) this.bytes.push(byte)
    }
    return codes
  }

  /** Ends the code under way, for a scanner that sends no suffix. */
  flush(): string[] {
    const code = Buffer.from(this.bytes).toString('utf8').trim()
    this.bytes = []
    return code ? [code] : []
  }
}
