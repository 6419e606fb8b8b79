import { sum } from '@shared/arithmetic'
import type { Inspection } from '@shared/order-details'
import type { Parcel } from './carrier'

/** Orders hold no measurements. A box this small is charged by its weight. */
export const SIDE_CM = 10

/** For the driver, so in Vietnamese whatever language the shop uses. */
const INSPECTION_NOTES: Record<Inspection, string> = {
  none: 'Không cho xem hàng',
  look: 'Cho xem hàng, không cho thử',
  try: 'Cho thử hàng',
}

export function clipBytes(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes))
  return text.slice(0, read)
}

export function kilograms({ weight_grams }: Pick<Parcel, 'weight_grams'>): number {
  return Math.ceil(weight_grams / 10) / 100
}

export function pieces({ items }: Parcel): number {
  return sum(items, (item) => item.quantity)
}

export function contents({ items }: Parcel): string {
  return items.map(({ name, quantity }) => `${name} x${quantity}`).join(', ')
}

/** For a carrier that has no field for what the buyer may inspect. */
export function instructions({ inspection, note }: Parcel): string {
  return [INSPECTION_NOTES[inspection], note].filter(Boolean).join('. ')
}

export function international(phone: string): string {
  return phone.replace(/^\+?(0|84)/, '84')
}

/** The order's weight shared among its pieces, for a carrier that wants one for each. */
export function gramsEach(parcel: Parcel): number {
  return Math.max(1, Math.floor(parcel.weight_grams / pieces(parcel)))
}
