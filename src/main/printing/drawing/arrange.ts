import type { PrinterProfile } from '@core/printing/tables'
import { chunks } from '@shared/collections'
import { type PrinterOptions, rowWidthMm } from '@shared/printer-options'
import { type Bitmap, bands, blank, paste } from './bitmap'
import { headDotsPerMm } from './paper'

export type FullProfile = PrinterProfile & PrinterOptions

/** What a label printer prints at one feed. */
export interface Row extends Bitmap {
  widthMm: number
  heightMm: number
}

/** A label's size in dots may be rounded either way, which is no reason to use a second one. */
const SLACK_DOTS = 8

function ownRow(page: Bitmap, profile: FullProfile): Row {
  const scale = headDotsPerMm(profile)
  const row = blank(page.width, page.height)
  paste(row, page, Math.round(profile.offset_x_mm * scale), Math.round(profile.offset_y_mm * scale))
  return { ...row, widthMm: Math.round(page.width / scale), heightMm: Math.round(page.height / scale) }
}

/**
 * Lays pages on the stock that is loaded: several across, each in the middle of its label, and all shifted by
 * the offset. A page that is longer than a label, such as a receipt, runs on over the next ones.
 */
export function arrange(pages: readonly Bitmap[], profile: FullProfile): Row[] {
  const { label_width_mm: labelMm, label_height_mm: heightMm } = profile
  if (labelMm === null || heightMm === null) return pages.map((page) => ownRow(page, profile))
  const scale = headDotsPerMm(profile)
  const stockMm = rowWidthMm(labelMm, profile)
  const headDots = Math.floor(profile.dot_width / 8) * 8
  const widthMm = Math.min(stockMm, Math.round(headDots / scale))
  const height = Math.round(heightMm * scale)
  const labels = pages.flatMap((page) => (page.height > height + SLACK_DOTS ? bands(page, height) : [page]))
  return chunks(labels, profile.columns).map((across) => {
    const row = blank(Math.min(headDots, Math.round(widthMm * scale)), height)
    for (const [column, label] of across.entries()) {
      const middleMm = (widthMm - stockMm) / 2 + column * (labelMm + profile.column_gap_mm) + labelMm / 2
      const left = (middleMm + profile.offset_x_mm) * scale - label.width / 2
      const top = profile.offset_y_mm * scale + ('top' in label ? 0 : (height - label.height) / 2)
      paste(row, label, Math.round(left), Math.round(top))
    }
    return { ...row, widthMm, heightMm }
  })
}
