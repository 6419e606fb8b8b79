import type { CustomerRecord } from '@core/customers/store'
import type { AddressFields } from '@shared/address'
import type { ChannelIds } from '@shared/customers/channels'

export type CustomerDraft = Pick<
  CustomerRecord,
  'name' | 'email' | 'tax_code' | 'avatar_id' | 'phones' | 'custom_ids' | 'addresses' | 'channels'
>

export const NO_ADDRESS: AddressFields = { full_address: '', shipping_address: null }
export const NO_CHANNEL: ChannelIds = { psid: '', fb_id: '', page_id: '', global_id: '' }

function atLeastOne<Item>(items: Item[] | undefined, blank: Item): Item[] {
  return items?.length ? items : [blank]
}

export function draftOf(customer: Partial<CustomerDraft> = {}): CustomerDraft {
  return {
    name: customer.name ?? '',
    email: customer.email ?? '',
    tax_code: customer.tax_code ?? '',
    avatar_id: customer.avatar_id ?? null,
    phones: atLeastOne(customer.phones, ''),
    custom_ids: atLeastOne(customer.custom_ids, ''),
    addresses: atLeastOne(customer.addresses, NO_ADDRESS),
    channels: customer.channels ?? [],
  }
}

/** Someone else's version, with the fields that were edited here on top. In a list, what they added stays. */
export function rebased(base: CustomerDraft, mine: CustomerDraft, theirs: CustomerDraft): CustomerDraft {
  const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
  const fields = (Object.keys(base) as (keyof CustomerDraft)[]).map((field) => {
    const [before, own, other] = [base[field], mine[field], theirs[field]]
    if (isSame(own, before)) return [field, other]
    if (!Array.isArray(before) || !Array.isArray(own) || !Array.isArray(other)) return [field, own]
    const added = other.filter((item) => ![...before, ...own].some((known) => isSame(known, item)))
    return [field, [...own, ...added]]
  })
  return Object.fromEntries(fields)
}
