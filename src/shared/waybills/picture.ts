/** A waybill is kept fitted to a 100 × 150 mm label, at twice the resolution of a 203 dpi printer. */
export const PICTURE = { widthMm: 100, heightMm: 150, dotsPerMm: 16, width: 1600, height: 2400 } as const

export const MAX_WAYBILL_PAGES = 8
/** In base64. A page of text takes about a fiftieth of this, and a noisy scan most of it. */
export const MAX_PICTURE_LENGTH = 650_000

/** A Code 128 in a picture, measured in its dots, so that it can be drawn again in whole dots of a printer. */
export interface Bars {
  /** It reads from top to bottom, or the other way, and not across. */
  is_vertical: boolean
  /** Where its first bar begins and its last ends. */
  along: [number, number]
  /** Where the blank paper before it begins, and where that after it ends. */
  room: [number, number]
  /** The two ends of each bar. */
  across: [number, number]
  /** The width of each bar and space in modules, a digit each. */
  modules: string
}

export interface WaybillPicture {
  /** A 1-bit PNG in base64. */
  png: string
  bars: Bars[]
}

/** One byte a dot, 1 where it is black. */
export interface Dots {
  width: number
  height: number
  ink: Uint8Array
}

export function pictureUrl({ png }: Pick<WaybillPicture, 'png'>): string {
  return `data:image/png;base64,${png}`
}
