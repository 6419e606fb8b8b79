import type { FieldChange } from '@core/orders/edits'
import { serviceName } from '@shared/carriers/service-name'
import { isMessageKey, type MessageKey } from '@shared/locales'
import type { Translator } from '@shared/translator'

const words = (list: string): Set<string> => new Set(list.split(' '))
const AMOUNTS = words(
  'discount shipping_fee surcharge tax cod marketplace_voucher fee_marketplace price line_discount promotion_discount return_fee exchange_payment diff_shipping_fee prepaid_by_point',
)
const NUMBERS = words('quantity weight_grams box_count points_spent')
const FLAGS = words('received_at_shop is_livestream is_upsale')
const CHOICES = words('carriage_payer inspection draft_kind')

function valueText(field: string, value: FieldChange['from'], translator: Translator): string {
  const { t, money, quantity } = translator
  if (FLAGS.has(field)) return t(value ? 'orders.values.yes' : 'orders.values.no')
  if (value === null || value === '') return t('orders.history.empty')
  if (AMOUNTS.has(field)) return money(Number(value))
  if (NUMBERS.has(field)) return quantity(Number(value))
  if (CHOICES.has(field)) return t(`orders.values.${value}` as MessageKey)
  if (field === 'inserted_at') return translator.dateTime(Number(value))
  if (field === 'discount_rate') return `${quantity(Number(value) / 100)}%`
  return field === 'service_partner' ? serviceName(String(value), t) : String(value)
}

/** One change in words. A field that has no name here may hold an id, so its values are never shown. */
export function changeText({ field, from, to, subject }: FieldChange, translator: Translator): string {
  const { t } = translator
  const sentence = `orders.history.events.${field}`
  if (isMessageKey(sentence)) return t(sentence, { number: to })
  if (field === 'is_lock') return t(to ? 'orders.history.locked' : 'orders.history.unlocked')
  if (field === 'tags')
    return t(to ? 'orders.history.tagged' : 'orders.history.untagged', { name: to ?? from })
  if (field === 'quantity' && (from === null || to === null)) {
    return t(to ? 'orders.history.added' : 'orders.history.dropped', { name: subject, quantity: to ?? from })
  }
  const label = `orders.fields.${field}`
  if (!isMessageKey(label)) return t('orders.history.other')
  const name = subject ? `${t(label)} (${subject})` : t(label)
  const [before, after] = [from, to].map((value) => valueText(field, value, translator))
  return from === null || from === '' ? `${name}: ${after}` : `${name}: ${before} → ${after}`
}
