import { parseInput } from '@core/engine/admit'
import { Address, Code } from '@core/engine/fields'
import { type Area, lineage } from '@main/geo/lists/area'
import { type Level, type ShippingAddress, VIETNAM } from '@shared/address'
import { allCountries } from '@shared/countries'
import { fieldRefusal } from '@shared/failure'
import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import type { Gates } from '../gates'
import { HttpRefusal } from '../http-refusal'

type Format = Pick<ShippingAddress, 'country_code' | 'render_type'>

const GeoQuery = z.object({
  country_code: Code.optional(),
  render_type: Address.shape.render_type.default('old'),
  province_id: Code.optional(),
  district_id: Code.optional(),
  all: Code.optional(),
})
type GeoQuery = z.output<typeof GeoQuery>

/** The lists are large, so they load with the first call for them. */
const countries = () => import('@main/geo/lists/countries')
const vietnam = async () => (await import('@main/geo/lists/vietnam')).loadVietnam()

/** An id tells its list: `TH-10` is Thai, `84_01` is in Vietnam's new format and `01` in its old one. */
function formatOf(id: string): Format {
  const letters = /^([A-Z]{2})-/.exec(id)?.[1]
  const country_code = allCountries().find(({ region }) => region === letters)?.dialCode ?? VIETNAM
  return { country_code, render_type: id.startsWith(`${VIETNAM}_`) ? 'new' : 'old' }
}

async function requireArea(level: Level, id: string): Promise<Area> {
  const area = (await (await countries()).gazetteerOf(formatOf(id))).find(level, id)
  if (!area) throw new HttpRefusal(404, 'integrations.http.noPlace')
  return area
}

async function provincesOf({ country_code, render_type }: GeoQuery): Promise<Area[]> {
  if (!country_code) throw fieldRefusal('country_code', 'errors.required')
  if (!allCountries().some(({ dialCode }) => dialCode === country_code)) {
    throw fieldRefusal('country_code', 'errors.unknownCountry')
  }
  return (await (await countries()).gazetteerOf({ country_code, render_type })).provinces
}

function descend(areas: readonly Area[], level: Level): Area[] {
  return areas.flatMap((area) => (area.level === level ? area : descend(area.children, level)))
}

/** The places of a level within the smallest place that is named. A whole country must be asked for with `all`. */
async function areasOf(level: Level, query: GeoQuery): Promise<Area[]> {
  const { district_id, province_id } = query
  if (level === 'province') return provincesOf(query)
  if (district_id && level === 'commune') return descend([await requireArea('district', district_id)], level)
  if (province_id) return descend([await requireArea('province', province_id)], level)
  if (query.all !== 'true') throw fieldRefusal('province_id', 'errors.required')
  return descend(await provincesOf(query), level)
}

async function describe(areas: readonly Area[]): Promise<object[]> {
  const isVietnamese = areas[0] && formatOf(areas[0].id).country_code === VIETNAM
  const successors = isVietnamese ? (await vietnam()).successors : undefined
  return areas.map((area) => {
    const { id, name, name_en, level } = area
    if (level === 'province') {
      return { id, name, name_en, new_id: area.new_id ?? null, region_type: area.region_type ?? null }
    }
    const parents = Object.fromEntries(lineage(area.parent).map((above) => [`${above.level}_id`, above.id]))
    const place = { id, name, name_en, postcode: area.postcode ?? null, ...parents }
    if (level === 'district' || !successors) return place
    const new_id = formatOf(id).render_type === 'new' ? id : successors.get(area)?.[0]?.id
    return { ...place, new_id: new_id ?? null }
  })
}

/** The codes from the province down, so that parcels sorted by it lie by province, then district, then commune. */
function sortingCodeOf(commune: Area): string {
  const [province, ...below] = lineage(commune).reverse()
  const own = below.map(({ id, parent }) => id.replace(`${parent?.id}-`, '').replace(/^[A-Z]{2}-/, ''))
  return [province?.id, ...own].join('-')
}

/** Writing out all of Indonesia holds up the process for most of a second, and anyone may ask for it. */
const wholeCountries = new Map<string, Buffer>()

async function answerFor(level: Level, query: GeoQuery): Promise<Buffer> {
  const isWhole = query.all === 'true' && !query.province_id && !(level === 'commune' && query.district_id)
  const key = [level, query.country_code, query.render_type].join(' ')
  const known = isWhole && wholeCountries.get(key)
  if (known) return known
  const answer = Buffer.from(
    JSON.stringify({ success: true, data: await describe(await areasOf(level, query)) }),
  )
  if (isWhole) wholeCountries.set(key, answer)
  return answer
}

export function geoRoutes(app: FastifyInstance, gates: Gates): void {
  for (const level of ['province', 'district', 'commune'] as const) {
    app.get(`/geo/${level}s`, { onRequest: gates.open }, async (request, reply) => {
      const answer = await answerFor(level, parseInput(GeoQuery, request.query))
      return reply.type('application/json; charset=utf-8').send(answer)
    })
  }

  app.get('/geo/communes/sorting_code', { onRequest: gates.open }, async (request) => {
    const { district_id } = parseInput(z.object({ district_id: Code.min(1) }), request.query)
    const { children } = await requireArea('district', district_id)
    return {
      success: true,
      geo_communes: children.map((commune) => ({ id: commune.id, sorting_code: sortingCodeOf(commune) })),
    }
  })
}
