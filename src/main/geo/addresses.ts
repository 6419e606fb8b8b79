import {
  type AddressFields,
  levelsOf,
  MAX_ADDRESS_LENGTH,
  type Place,
  placeId,
  type ShippingAddress,
  VIETNAM,
  withPlace,
} from '@shared/address'
import { type Area, lineage, toPlace } from './lists/area'
import { gazetteerOf } from './lists/countries'
import { loadVietnam, newProvinceOf } from './lists/vietnam'
import { readAbroad } from './reading/abroad'
import { textAround, trimPunctuation } from './reading/line'
import { readVietnamese } from './reading/vietnamese'

export interface Description {
  /** The parts as they were given, or else as the line reads. */
  address: ShippingAddress | null
  /** From the smallest up. */
  places: Place[]
  /** What follows the street in the standard line. */
  ending: string
  postcodes: string[]
  /** An old-format address in the new format: several where the lists know that its commune was split. */
  suggestions: (AddressFields & { ending: string })[]
}

function addressAt(blank: ShippingAddress, area: Area | undefined): ShippingAddress {
  return lineage(area).reduceRight((address, { level, id }) => withPlace(address, level, id), blank)
}

/** The smallest listed place of an address. Ids that do not lie within the level above are ignored. */
async function areaOf(address: ShippingAddress): Promise<Area | undefined> {
  const country = await gazetteerOf(address)
  let smallest: Area | undefined
  for (const level of levelsOf(address)) {
    const area = country.find(level, placeId(address, level))
    if (!area || area.parent !== smallest) break
    smallest = area
  }
  return smallest
}

function postcodesOf(area: Area | undefined): string[] {
  return lineage(area).find(({ postcode }) => postcode?.length)?.postcode ?? []
}

function endingOf(area: Area | undefined, postcode?: string): string {
  const names = lineage(area).map(({ name }) => name)
  return [names.join(', '), postcode].filter(Boolean).join(' ')
}

export function lineAt(street: string, area: Area | undefined, postcode?: string): string {
  return [street, endingOf(area, postcode)].filter(Boolean).join(', ')
}

/** Adds what follows from the places: the only postcode, and the new format where there is one successor. */
async function complete(address: ShippingAddress, area: Area | undefined): Promise<ShippingAddress> {
  const { country_code, render_type, street } = address
  const completed = addressAt({ country_code, render_type, street }, area)
  const postcodes = postcodesOf(area)
  const postcode = address.postcode ?? (postcodes.length === 1 ? postcodes[0] : undefined)
  if (postcode) completed.postcode = postcode
  if (country_code !== VIETNAM || !area) return completed
  const vietnam = await loadVietnam()
  const [commune, ...others] = render_type === 'new' ? [area] : (vietnam.successors.get(area) ?? [])
  completed.new_province_id = newProvinceOf(vietnam, commune ?? area)?.id
  if (commune?.level !== 'commune' || others.length > 0) return completed
  const new_full_address = lineAt(street, commune, postcode).slice(0, MAX_ADDRESS_LENGTH)
  return { ...completed, new_commune_id: commune.id, new_full_address }
}

/** The standard line for picked parts. */
export async function composeAddress(address: ShippingAddress): Promise<AddressFields> {
  const area = await areaOf(address)
  const shipping_address = await complete(address, area)
  return { full_address: lineAt(address.street, area, shipping_address.postcode), shipping_address }
}

/** The parts of a composed (NFC) line, or null when it names no known place. */
export async function splitAddress(text: string, country_code: string): Promise<ShippingAddress | null> {
  if (!text || text.length > MAX_ADDRESS_LENGTH) return null
  if (country_code === VIETNAM) {
    const [best] = await readVietnamese(text)
    if (!best?.area) return null
    return complete(
      { country_code, render_type: best.format, street: textAround(text, best.span) },
      best.area,
    )
  }
  const format = { country_code, render_type: 'old' } as const
  const found = readAbroad(await gazetteerOf(format), text)
  if (!found) return null
  const written = text
    .slice(found.span.start)
    .match(/\b\d{4,6}\b/g)
    ?.at(-1)
  const postcode = written ?? postcodesOf(found.area).find((code) => text.includes(code))
  const around = textAround(text, found.span)
  const street = postcode ? trimPunctuation(around.replace(new RegExp(`\\b${postcode}$`), '')) : around
  return complete({ ...format, street, postcode }, found.area)
}

async function suggestionsFor(address: ShippingAddress, area: Area): Promise<Description['suggestions']> {
  if (address.country_code !== VIETNAM || address.render_type === 'new') return []
  const { street, postcode } = address
  const successors = (await loadVietnam()).successors.get(area) ?? []
  return Promise.all(
    successors.map(async (commune) => ({
      full_address: lineAt(street, commune, postcode),
      shipping_address: await complete({ ...address, render_type: 'new' }, commune),
      ending: endingOf(commune),
    })),
  )
}

export async function describeAddress(fields: AddressFields, country_code: string): Promise<Description> {
  const given = fields.shipping_address ?? (await splitAddress(fields.full_address, country_code))
  const area = given ? await areaOf(given) : undefined
  if (!given || !area) return { address: given, places: [], ending: '', postcodes: [], suggestions: [] }
  return {
    address: await complete(given, area),
    places: lineage(area).map(toPlace),
    ending: endingOf(area, given.postcode),
    postcodes: postcodesOf(area),
    suggestions: await suggestionsFor(given, area),
  }
}
