import { controlName, GROUP_SEPARATOR, MAX_SCAN_LENGTH } from '@shared/scanning/scan'

const FIRST_PRINTABLE = 0x20

export interface Frame {
  text: string
  /** The name of the control character that ended it. */
  suffix?: string
}

/** Cuts a serial device's bytes into frames, however they were split on the way. */
export class FrameReader {
  /** Whether any frame so far ended with a control character. */
  hasSuffixes = false
  private bytes: number[] = []

  /** The frames that these bytes complete. Any control character but the group separator ends one. */
  push(chunk: Uint8Array): Frame[] {
    const frames: Frame[] = []
    for (const byte of chunk) {
      const isEnd = byte < FIRST_PRINTABLE && byte !== GROUP_SEPARATOR.charCodeAt(0)
      if (isEnd) frames.push(...this.flush(controlName(byte)))
      else if (this.bytes.length < MAX_SCAN_LENGTH) this.bytes.push(byte)
    }
    this.hasSuffixes ||= frames.length > 0
    return frames
  }

  /** Ends the frame under way, for a scanner that sends no suffix. */
  flush(suffix?: string): Frame[] {
    const text = Buffer.from(this.bytes).toString('utf8').trim()
    this.bytes = []
    return text ? [{ text, suffix }] : []
  }
}
