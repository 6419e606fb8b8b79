import { fold } from '@shared/text'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { readCarriers } from './directory'

/** Words that files put after a carrier's name: its trade, its country or a level of service. */
const TRAILING_WORDS = new Set(
  'express ekspres logistics vietnam vn standard instant economy nhanh tiet kiem hoa toc'.split(' '),
)

function wordsOf(name: string): string[] {
  return fold(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
}

/** The name as it stands, then without each trailing word in turn. Spaces and signs never count. */
function keysOf(name: string): string[] {
  const words = wordsOf(name)
  const keys = [words.join('')]
  while (TRAILING_WORDS.has(words.pop() ?? '')) keys.push(words.join(''))
  return keys.filter(Boolean)
}

/** The `partner_id` of each name that means a carrier of the shop's. Its own win, then its home country's. */
export async function matchCarrierNames(
  db: Db,
  shop: Shop,
  names: readonly string[],
): Promise<Map<string, number>> {
  const matches = new Map<string, number>()
  if (names.length === 0) return matches
  const carriers = (await readCarriers(db, shop))
    .filter(({ is_removed }) => !is_removed)
    .filter(
      ({ hide, country_code }) => !hide || country_code === null || shop.country_code.includes(country_code),
    )
    .sort((a, b) => Number(b.kind === 'custom') - Number(a.kind === 'custom'))
  const idByKey = new Map<string | undefined, number>()
  for (const { partner_id, partner_name, aliases } of carriers.toReversed()) {
    for (const name of [partner_name, ...aliases]) idByKey.set(keysOf(name)[0], partner_id)
  }
  for (const name of new Set(names)) {
    // Marketplaces join the carrier and its service with a dash, in either order.
    const key = [name, ...name.split(/[-–(]/)].flatMap(keysOf).find((one) => idByKey.has(one))
    const id = key === undefined ? undefined : idByKey.get(key)
    if (id !== undefined) matches.set(name, id)
  }
  return matches
}
