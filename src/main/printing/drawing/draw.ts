import type { PrintableOrder } from '@core/printing/documents'
import type { PrinterProfile, Template } from '@core/printing/tables'
import type { Shop } from '@core/shop/tables'
import type { OrderTemplate } from '@shared/printing'
import type { Bitmap } from './bitmap'
import { composer, TEMPLATE_SOURCES } from './compose'
import { type Fields, orderFields } from './fields'
import { paperFor, STANDARD_PROFILES } from './paper'
import type { Press } from './press'

export interface Drawing {
  template: Template
  shop: Shop
  profile: PrinterProfile
  fields: Fields
}

export interface OrderBatch {
  template: OrderTemplate
  shop: Shop
  orders: PrintableOrder[]
}

export async function drawBitmap(
  press: Press,
  { template, shop, profile, fields }: Drawing,
): Promise<Bitmap> {
  const paper = paperFor(template, profile)
  return press.bitmap(composer(TEMPLATE_SOURCES[template], shop, paper)(fields), paper)
}

export function drawPdf(
  press: Press,
  { template, shop, orders }: OrderBatch,
  onStep?: (done: number) => void,
): Promise<Buffer> {
  const paper = paperFor(template, STANDARD_PROFILES[template])
  const compose = composer(TEMPLATE_SOURCES[template], shop, paper)
  return press.pdf(orders, (order) => compose(orderFields(shop, order)), paper, onStep)
}
