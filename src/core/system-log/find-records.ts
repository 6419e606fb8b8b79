import { unique } from '@shared/collections'
import { Can } from '@shared/permissions'
import { rankMatches, searchText } from '@shared/search'
import { z } from 'zod'
import { searchVariations } from '../catalog/search'
import { CustomerListing } from '../customers/filter'
import { keyWindow } from '../customers/search'
import { type QueryContext, query } from '../engine/entries'
import { text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { orderIdsByCode } from '../order-list/search'
import type { Db, TableName } from '../tables'
import { isVisible, type LoggedRecord, recordLabel } from './telling'
import { Wording } from './wording'

const MOST_OF_A_KIND = 5
const NUMBERED = ['returns', 'goods_documents', 'transactions', 'handovers', 'warranties'] as const
const NAMED = ['users', 'suppliers', 'warehouses'] as const

async function customerIds(db: Db, search: string, context: QueryContext): Promise<string[]> {
  const listing = { ...CustomerListing.parse({ search }), offset: 0, limit: MOST_OF_A_KIND }
  const { keys } = await keyWindow(db, listing, context)
  const rows = await forKeys(keys, (some) =>
    db.selectFrom('customer_index').select('customer_id').where('key', 'in', some),
  )
  return rows.map((row) => row.customer_id)
}

async function candidates(db: Db, search: string, context: QueryContext): Promise<[TableName, string[]][]> {
  const found: [TableName, string[]][] = [['orders', await orderIdsByCode(db, search)]]
  for (const table of /^\d{11}$/.test(search) ? NUMBERED : []) {
    const rows = await db.selectFrom(table).select('id').where('display_id', '=', search).execute()
    found.push([table, rows.map((row) => row.id)])
  }
  found.push(['products', unique((await searchVariations(db, search)).map((row) => row.product_id))])
  found.push(['customers', await customerIds(db, search, context)])
  for (const table of NAMED) {
    const rows = await db.selectFrom(table).select(['id', 'name']).execute()
    found.push([table, rankMatches(search, rows, ({ name }) => searchText([name])).map((row) => row.id)])
  }
  return found
}

/** The records that a number, code, name or phone may mean, to filter the log by. */
export const findRecords = query({
  name: 'systemLog.findRecords',
  needs: Can.ManageSettings,
  reads: [],
  input: z.strictObject({ search: text(200) }),
  async run(db, { search }, context): Promise<LoggedRecord[]> {
    const wording = new Wording(db, context)
    const records: LoggedRecord[] = []
    for (const [table, ids] of search ? await candidates(db, search, context) : []) {
      for (const id of ids.slice(0, MOST_OF_A_KIND)) {
        if (!(await isVisible({ table, id, same: await wording.row(table, id) }, wording))) continue
        records.push({ id, table, label: recordLabel(table, await wording.name(table, id), wording) })
      }
    }
    return records
  },
})
