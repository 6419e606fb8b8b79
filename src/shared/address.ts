import { fold } from './text'

/** An address as it was picked. Ids are those of the bundled lists; a level that a country lacks is absent. */
export interface ShippingAddress {
  country_code: string
  /** Vietnam has two formats since July 2025; every other country has only `old`. */
  render_type: 'old' | 'new'
  /** House, street and hamlet: what no list holds. */
  street: string
  province_id?: string
  district_id?: string
  commune_id?: string
  /** In Vietnam, with the prefix `84_`. */
  new_province_id?: string
  new_commune_id?: string
  postcode?: string
  /** The whole address in the new format, whichever one is rendered. */
  new_full_address?: string
}

/** What an order or a customer holds: the line that is printed, and its parts if they are known. */
export interface AddressFields {
  full_address: string
  shipping_address: ShippingAddress | null
}

export const VIETNAM = '84'
export const MAX_ADDRESS_LENGTH = 500

/** The same for lines that differ only in case, accents, spaces and commas. */
export function addressKey(line: string): string {
  return fold(line)
    .replace(/[\s,.]+/g, ' ')
    .trim()
}

export const RegionType = {
  South: 0,
  Middle: 1,
  North: 2,
  Mindanao: 3,
  Visayas: 4,
  Luzon: 5,
  MetroManila: 6,
} as const

export type Level = 'province' | 'district' | 'commune'

/** An entry of a list. Outside Vietnam its id starts with the country's letters, as in `TH-10`. */
export interface Place {
  id: string
  name: string
  name_en?: string
  /** For a province of Vietnam: the one that it has been part of since July 2025. */
  new_id?: string
  region_type?: number
  postcode?: string[]
}

type Format = Pick<ShippingAddress, 'country_code' | 'render_type'>

const COUNTRY_LEVELS: Record<string, Level[]> = {
  '60': ['province', 'commune'],
  '62': ['province', 'district', 'commune'],
  '63': ['province', 'district', 'commune'],
  '66': ['province', 'district', 'commune'],
  [VIETNAM]: ['province', 'district', 'commune'],
}

/** From the largest down. */
export function levelsOf({ country_code, render_type }: Format): Level[] {
  return render_type === 'new' ? ['province', 'commune'] : (COUNTRY_LEVELS[country_code] ?? ['province'])
}

function idField({ render_type }: Format, level: Level): `${Level}_id` | `new_${'province' | 'commune'}_id` {
  return render_type === 'new' && level !== 'district' ? `new_${level}_id` : `${level}_id`
}

export function placeId(address: ShippingAddress, level: Level): string | undefined {
  return address[idField(address, level)]
}

/** The address with one level chosen. The levels below it and the postcode are cleared. */
export function withPlace(address: ShippingAddress, level: Level, id: string): ShippingAddress {
  const { country_code, render_type, street } = address
  const levels = levelsOf(address)
  const chosen: ShippingAddress = { country_code, render_type, street }
  for (const above of levels.slice(0, levels.indexOf(level))) {
    chosen[idField(address, above)] = placeId(address, above)
  }
  return { ...chosen, [idField(address, level)]: id }
}
