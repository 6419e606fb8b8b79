export const OrderSource = {
  Facebook: -1,
  Tiki: -2,
  Shopee: -3,
  Lazada: -4,
  Sendo: -6,
  Webcake: -7,
  Zalo: -8,
  TikTok: -9,
  WhatsApp: -10,
  Instagram: -11,
  Levera: -12,
  Line: -14,
  Storecake: -15,
  WooCommerce: -16,
  Shopify: -17,
  GoogleAgent: -18,
  Crm: -19,
  /** The root of the sources that a shop names itself. */
  Own: -20,
  ChatPlugin: -26,
  Tiendanube: -28,
} as const

export type OrderSource = (typeof OrderSource)[keyof typeof OrderSource]

const VIETNAM_ONLY: readonly number[] = [OrderSource.Tiki, OrderSource.Sendo]

export function isKnownSource(source: number): source is OrderSource {
  return Object.values<number>(OrderSource).includes(source)
}

export function sourcesFor(dialCodes: readonly string[]): OrderSource[] {
  return Object.values(OrderSource).filter(
    (source) => dialCodes.includes('84') || !VIETNAM_ONLY.includes(source),
  )
}
