import { businessDate } from '@shared/dates'

/** What a file or the shop knows of where an order came from. */
interface Known {
  source?: number | null
  account?: string
  bill_phone_number?: string
  inserted_at?: number
}

function differ<Value>(one: Value | null | undefined, other: Value | null | undefined): boolean {
  return Boolean(one) && Boolean(other) && one !== other
}

/** Whether their sources and shop accounts agree wherever both give one. */
export function couldShareOrigin(one: Known, other: Known): boolean {
  return !differ(one.source, other.source) && !differ(one.account, other.account)
}

/** Whether their phones or their days show them to be two orders. A masked phone shows nothing. */
export function contradicts(one: Known, other: Known, timezone: string): boolean {
  const phoneOf = ({ bill_phone_number: phone }: Known): string | undefined =>
    phone?.includes('*') ? undefined : phone
  const dayOf = ({ inserted_at: at }: Known): string | undefined =>
    at === undefined ? at : businessDate(at, timezone)
  return differ(phoneOf(one), phoneOf(other)) || differ(dayOf(one), dayOf(other))
}
