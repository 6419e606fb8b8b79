import { unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { MASKED_PHONE, mapTexts, maskOf, phonesIn } from '@shared/phone-masking'
import { forKeys } from '../engine/rows'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { idsIn } from './named'

/** The records that a form shows and saves again. */
const EDITED = [
  'orders',
  'returns',
  'customers',
  'suppliers',
  'invoices',
  'transactions',
  'manual_debts',
  'goods_documents',
  'handovers',
  'warranties',
  'call_reminders',
  'call_records',
  'evaluations',
  'warehouses',
  'products',
  'conversations',
  'crm_records',
] as const

async function storedTexts(db: Db, ids: string[]): Promise<{ text: string; field: string }[]> {
  const rows: object[] = []
  for (const table of EDITED) {
    rows.push(...(await forKeys(ids, (some) => db.selectFrom(table).selectAll().where('id', 'in', some))))
  }
  const aliases = await forKeys(ids, (some) =>
    db
      .selectFrom('customer_aliases')
      .select('value as phone')
      .where('customer_id', 'in', some)
      .where('kind', '=', 'phone')
      .orderBy('id'),
  )
  return [...rows, ...aliases]
    .flatMap(Object.entries)
    .flatMap(([field, text]) => (typeof text === 'string' && field !== 'search_text' ? { text, field } : []))
}

/**
 * Puts the real numbers back into an input that a form filled from masked ones, taking them from the records that
 * the input names. With `isStrict`, a mask that stands for none of their numbers is refused, so it is never saved.
 */
export async function restorePhones<Input>(
  db: Db,
  shop: Shop,
  input: Input,
  isStrict: boolean,
): Promise<Input> {
  if (!JSON.stringify(input).match(MASKED_PHONE)) return input
  const stored = await storedTexts(db, idsIn(input))
  const numbersIn = (texts: typeof stored): string[] =>
    unique(
      texts.flatMap(({ text, field }) => (field.includes('phone') ? text.split(',') : phonesIn(text, shop))),
    )
  const seen = new Map<string, number>()
  return mapTexts(input, (text, field) =>
    text.replace(MASKED_PHONE, (mask) => {
      const isOfField = (one: { field: string }): boolean => field.startsWith(one.field)
      const [own = [], any = []] = [stored.filter(isOfField), stored].map((texts) =>
        numbersIn(texts).filter((phone) => maskOf(phone) === mask),
      )
      // Two numbers of one customer may share a mask, and are then taken in turn.
      const turn = seen.get(field + mask) ?? 0
      seen.set(field + mask, turn + 1)
      const number = own[turn] ?? own[0] ?? any[0]
      if (number) return number
      if (isStrict && !stored.some((one) => one.text.includes(mask)))
        throw refusal('staff.errors.maskedPhone')
      return mask
    }),
  )
}
