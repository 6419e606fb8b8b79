import { formatAttributes, parseAttributes } from '@shared/attributes'
import { formatUnits, parseUnits } from '@shared/catalog/units'
import { formatPriceString, parsePriceString } from '@shared/currencies'
import type { Message } from '@shared/failure'
import type { MoneyFormat } from '@shared/money'
import { Attributes, Units } from '../catalog/product-input'
import type { Variation } from '../catalog/tables'
import { unitsOf } from '../catalog/units'
import type { Line } from './product-lines'

export interface Currencies {
  shop: MoneyFormat
  others: readonly string[]
}

/** What a line's cells of several values say. A cell that reads as the export wrote it says nothing new. */
export function readTexts(
  { attributes, units, currency_prices: prices }: Line,
  stored: Variation | undefined,
  { shop, others }: Currencies,
): { said: Partial<Variation>; fault?: Message } {
  const said: Partial<Variation> = {}
  if (attributes && attributes !== formatAttributes(JSON.parse(stored?.attributes ?? '[]'))) {
    const { data } = Attributes.safeParse(parseAttributes(attributes))
    if (!data)
      return { said, fault: { message_code: 'catalogue.sheet.notAttributes', params: { value: attributes } } }
    said.attributes = JSON.stringify(data)
  }
  if (units && units !== formatUnits(stored ? unitsOf(stored) : [])) {
    const { data } = Units.safeParse(parseUnits(units))
    if (!data) return { said, fault: { message_code: 'catalogue.sheet.notUnits', params: { value: units } } }
    said.units = JSON.stringify(data)
  }
  if (prices && prices !== formatPriceString(JSON.parse(stored?.currency_prices ?? '{}'), shop)) {
    const parsed = parsePriceString(prices, shop, others)
    if (!parsed)
      return { said, fault: { message_code: 'catalogue.sheet.notPrices', params: { value: prices } } }
    const { [shop.currency]: own, ...foreign } = parsed
    if (own !== undefined) said.retail_price = own
    if (Object.keys(foreign).length > 0) said.currency_prices = JSON.stringify(foreign)
  }
  return { said }
}
