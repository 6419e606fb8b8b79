import { byId } from '@shared/collections'
import { Can } from '@shared/permissions'
import { fold } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, IsWhole, text } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'

export const MAX_SORT_CODES = 20_000
export const MAX_SORT_CODE_LENGTH = 30
const LISTED = 200

const KIND =
  /^(?:(?:thanh pho|thi tran|thi xa|dac khu|phuong|quan|huyen|tinh|xa|tp) |(?:tp|tt|tx|[pqhx])\. ?)/
const COUNTRY = /^viet ?nam$/

function namesIn(line: string): string[] {
  const names = line.split(',').map((part) => fold(part).replace(KIND, ''))
  return names.filter((name) => name !== '' && !COUNTRY.test(name))
}

/** An old address ends in commune, district and province; a new one has no district. */
function placeKeysOf(line: string): string[] {
  const names = namesIn(line)
  return [3, 2].map((levels) => names.slice(-levels).join(','))
}

type Addressed = Pick<Order, 'id' | 'shipping_address' | 'full_address'>

function communeIdsOf({ shipping_address }: Addressed): string[] {
  const { render_type, commune_id, new_commune_id } = JSON.parse(shipping_address ?? '{}')
  return (render_type === 'new' ? [new_commune_id] : [commune_id, new_commune_id]).filter(Boolean)
}

/**
 * Each order's commune's sorting code, or '', by the order's id. An imported address is only a line of text,
 * and counts only if it ends in exactly the names of one commune that has a code.
 */
export async function communeSortCodes(db: Db, orders: readonly Addressed[]): Promise<Map<string, string>> {
  const codes = db.selectFrom('commune_sort_codes').selectAll()
  const ofCommune = byId(await forKeys(orders.flatMap(communeIdsOf), (ids) => codes.where('id', 'in', ids)))
  const keys = orders.flatMap((order) => placeKeysOf(order.full_address))
  const ofPlace = Map.groupBy(
    await forKeys(keys, (some) => codes.where('place_key', 'in', some)),
    (row) => row.place_key,
  )

  function codeOf(order: Addressed): string {
    const ids = communeIdsOf(order)
    if (ids.length > 0) return ids.map((id) => ofCommune.get(id)?.code).find(Boolean) ?? ''
    const [only, ...others] =
      placeKeysOf(order.full_address)
        .map((key) => ofPlace.get(key))
        .find(Boolean) ?? []
    return only && others.length === 0 ? only.code : ''
  }
  return new Map(orders.map((order) => [order.id, codeOf(order)]))
}

/** An empty code takes the commune off the list. */
const save = command({
  name: 'sortCodes.save',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({
    codes: z
      .array(z.strictObject({ id: Code.min(1), place: text(300).min(1), code: text(MAX_SORT_CODE_LENGTH) }))
      .max(MAX_SORT_CODES),
  }),
  async run(tx, { codes }) {
    const rows = [...byId(codes).values()].map((row) => ({ ...row, place_key: namesIn(row.place).join(',') }))
    const cleared = rows.filter((row) => row.code === '').map((row) => row.id)
    await forKeys(cleared, (ids) => tx.deleteFrom('commune_sort_codes').where('id', 'in', ids))
    await saveRows(
      tx,
      'commune_sort_codes',
      rows.filter((row) => row.code !== ''),
    )
    return { count: rows.length }
  },
})

const list = query({
  name: 'sortCodes.list',
  needs: Can.ManageSettings,
  reads: ['commune_sort_codes'],
  input: z.strictObject({ search: text(200).default(''), is_whole: IsWhole }),
  async run(db, { search, is_whole }) {
    const all = await db
      .selectFrom('commune_sort_codes')
      .select(['id', 'code', 'place'])
      .orderBy('place_key')
      .execute()
    const words = fold(search).split(' ')
    const found = search
      ? all.filter((row) => {
          const written = fold(`${row.place} ${row.code}`)
          return words.every((word) => written.includes(word))
        })
      : all
    return { total: all.length, found: found.length, rows: is_whole ? found : found.slice(0, LISTED) }
  },
})

export const sortCodeEntries = [save, list]
