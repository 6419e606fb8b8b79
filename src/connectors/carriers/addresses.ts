import { describeAddress } from '@main/geo/addresses'
import { bareName } from '@main/geo/lists/names'
import { type AddressFields, levelsOf, VIETNAM } from '@shared/address'
import type { Consignment, Contact } from '@shared/carriers/bookings'
import { refusal } from '@shared/failure'
import type { Link } from '../frame/types'
import { isOn } from '../vietnamese-replies'
import type { CarrierConnector, Parcel, Party } from './carrier'

type End = 'sender' | 'recipient'
type Needs = CarrierConnector['addresses']

async function partyAt(contact: Contact, fields: AddressFields, needs: Needs, end: End): Promise<Party> {
  const { address, places, suggestions } = await describeAddress(fields, VIETNAM)
  const named = { name: contact.name, phone: contact.phone, line: fields.full_address }
  if (address?.country_code !== VIETNAM || places.length < levelsOf(address).length) {
    if (needs !== 'text') throw refusal(`bookings.problems.unplaced.${end}`)
    return { ...named, street: named.line, commune: '', district: '', province: '', isNewFormat: false }
  }
  const isNewFormat = address.render_type === 'new'
  if (needs === 'new' && !isNewFormat) {
    const [successor, ...others] = suggestions
    // An old commune that was split has several successors, and only a person knows which has the house.
    if (!successor || others.length > 0) throw refusal(`bookings.problems.notNew.${end}`)
    return partyAt(contact, successor, 'listed', end)
  }
  const names = places.map((place) => place.name)
  return {
    ...named,
    street: address.street || (names[0] ?? ''),
    commune: names[0] ?? '',
    district: isNewFormat ? '' : (names[1] ?? ''),
    province: bareName(names.at(-1) ?? ''),
    isNewFormat,
  }
}

/** Each address goes in the format that it was written in, unless the carrier takes only the new one. */
export async function toParcel(link: Link, needs: Needs, consignment: Consignment): Promise<Parcel> {
  const { sender, recipient, ...rest } = consignment
  return {
    ...rest,
    from: await partyAt(sender, sender, needs, 'sender'),
    to: await partyAt(recipient, recipient, needs, 'recipient'),
    declared: isOn(link, 'declares_value') ? consignment.value : 0,
  }
}
