import { fieldRefusal } from '@shared/failure'
import { isAllDigits, normalizePhone } from '@shared/phone'
import type { Shop } from './tables'

/** The stored form of a phone number that staff typed. Unlike an imported one, it must be all digits. */
export function typedPhone(text: string, shop: Shop, field: string): string {
  const phone = normalizePhone(text, shop.country_code)
  if (phone && !isAllDigits(phone)) throw fieldRefusal(field, 'errors.phoneNumberNotEmpty')
  return phone
}
