import type { Content } from '@core/templates/printouts'
import { fitDots, packDots, unpackDots } from '@shared/waybills/fit-dots'
import { PICTURE, pictureUrl, type WaybillPicture } from '@shared/waybills/picture'
import type { Bitmap } from '../printing/drawing/bitmap'
import type { Paper } from '../printing/drawing/paper'
import { decodePicture } from './png'

/** A waybill's page as a printer's dots. No window has to draw it. */
export function waybillBitmap(
  { png, bars }: WaybillPicture,
  { widthDots, heightMm, dotsPerMm }: Paper,
): Bitmap {
  const height = Math.round(
    heightMm === null ? (widthDots * PICTURE.height) / PICTURE.width : heightMm * dotsPerMm,
  )
  const dots = fitDots(unpackDots(decodePicture(png), PICTURE.width), bars, widthDots, height)
  return { width: widthDots, height, bits: Buffer.from(packDots(dots)) }
}

/** A waybill's page for a PDF or a printer's driver. Only base64 is ever stored, so it needs no escaping. */
export function waybillHtml(picture: WaybillPicture): string {
  const style =
    'width: 100%; height: 100%; object-fit: contain; object-position: top; image-rendering: pixelated'
  return `<img alt="" style="${style}" src="${pictureUrl(picture)}">`
}

/** The stored pages that print in place of a document, if there are any. */
export function waybillIn(content: Content): WaybillPicture[] {
  return 'order' in content ? content.order.waybill : []
}
