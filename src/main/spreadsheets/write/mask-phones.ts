import { maskPhoneField, maskPhonesIn, type PhoneOwner } from '@shared/phone-masking'
import type { Column, Sheet, Value } from './sheet'

const PHONE_TITLE = /phone|điện thoại|sđt|số khác/i

/** Any other code stays whole, since a tax code or an account number can look like a phone. */
function maskerOf({ title, type }: Column): typeof maskPhonesIn | undefined {
  if (PHONE_TITLE.test(title)) return maskPhoneField
  return type === 'text' ? maskPhonesIn : undefined
}

/** The sheet as it is written for a user whose department hides phones. */
export function withMaskedPhones(sheet: Sheet, shop: PhoneOwner): Sheet {
  const maskers = sheet.columns.map(maskerOf)
  const masked = (row: Value[]): Value[] =>
    row.map((value, place) => (typeof value === 'string' ? (maskers[place]?.(value, shop) ?? value) : value))
  return {
    ...sheet,
    caption: sheet.caption?.map((line) => maskPhonesIn(line, shop)),
    async *batches() {
      for await (const rows of sheet.batches()) yield rows.map(masked)
    },
  }
}
