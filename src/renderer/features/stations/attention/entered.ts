import type { AttentionSubject } from '@core/stations/attention-subject'
import type { MessageKey } from '@shared/locales'
import type { Translator } from '@shared/translator'

type Reading = 'words' | 'money' | 'status' | 'source' | 'name' | 'payments'

/** The fields that people type, by the names that commands share for them, in the order of a form. */
const FIELDS: [field: string, label: MessageKey, reading: Reading][] = [
  ['name', 'stations.attention.fields.name', 'words'],
  ['bill_full_name', 'orders.fields.bill_full_name', 'words'],
  ['bill_phone_number', 'orders.fields.bill_phone_number', 'words'],
  ['phone', 'orders.fields.bill_phone_number', 'words'],
  ['bill_email', 'orders.fields.bill_email', 'words'],
  ['email', 'orders.fields.bill_email', 'words'],
  ['full_address', 'orders.fields.full_address', 'words'],
  ['supplier_id', 'stations.attention.fields.supplier', 'name'],
  ['custom_id', 'orders.fields.custom_id', 'words'],
  ['code', 'stations.attention.fields.code', 'words'],
  ['tracking', 'orders.fields.tracking', 'words'],
  ['source', 'orders.fields.source', 'source'],
  ['warehouse_id', 'orders.fields.warehouse_id', 'name'],
  ['assignee_id', 'orders.fields.assignee_id', 'name'],
  ['to', 'stations.attention.fields.to', 'status'],
  ['amount', 'stations.attention.fields.amount', 'money'],
  ['opening_float', 'counter.shift.float', 'money'],
  ['order_discount', 'orders.fields.discount', 'money'],
  ['shipping_fee', 'orders.fields.shipping_fee', 'money'],
  ['surcharge', 'orders.fields.surcharge', 'money'],
  ['payments', 'stations.attention.fields.payments', 'payments'],
  ['tenders', 'stations.attention.fields.payments', 'payments'],
  ['note', 'stations.attention.fields.note', 'words'],
  ['note_print', 'orders.fields.note_print', 'words'],
]

function paymentsText(payments: unknown, { t, money }: Translator): string {
  if (!Array.isArray(payments)) return ''
  return payments
    .filter((payment) => typeof payment?.amount === 'number' && payment.amount !== 0)
    .map(
      ({ method, amount }) =>
        `${t(`orders.methods.${method}` as MessageKey, { defaultValue: '' })} ${money(amount)}`,
    )
    .join(', ')
}

function inWords(
  value: unknown,
  reading: Reading,
  names: AttentionSubject['names'],
  translator: Translator,
): string {
  if (reading === 'payments') return paymentsText(value, translator)
  if (reading === 'words') return typeof value === 'string' ? value : ''
  if (reading === 'name') return names[String(value)] ?? ''
  if (typeof value !== 'number') return ''
  return reading === 'money' && value === 0 ? '' : translator[reading](value)
}

/** What a person typed into a command, as labels and words. Empty fields are left out. */
export function enteredFields(
  { name, input }: { name: string; input: unknown },
  names: AttentionSubject['names'],
  translator: Translator,
): { field: string; label: string; words: string }[] {
  if (typeof input !== 'object' || input === null) return []
  // An edit carries its fields one level down.
  const parts = Object.values(input).filter(
    (part) => typeof part === 'object' && part && !Array.isArray(part),
  )
  const values: Record<string, unknown> = Object.assign({}, ...parts, input)
  return FIELDS.flatMap(([field, label, reading]) => {
    // Other documents number their statuses in their own ways.
    if (reading === 'status' && !name.startsWith('orders.')) return []
    const words = inWords(values[field], reading, names, translator)
    return words ? { field, label: translator.t(label), words } : []
  })
}
