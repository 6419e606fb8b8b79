import { byId } from '@shared/collections'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import type { Follower } from '../engine/changes'
import { query } from '../engine/entries'
import { Code, page } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { arrival } from './arrival'
import { createReturn } from './create'
import { exchange, quote } from './exchange'
import { grade, gradesOfReturn, receiptsOnDay } from './grade'
import { overdueReturns } from './overdue'
import { findReturn, returnsPage } from './page'
import { returnIndex } from './page-index'
import { receiveParcel } from './parcel'
import { returnDetail, returnsOfOrder } from './read'
import { listReasons, saveReason } from './reasons'
import { cancel, receive } from './receive'
import { refund } from './refund'
import { withReturnItems } from './store'
import type { Return } from './tables'
import { countsOf } from './views'

function withoutHash({ import_hash: _hash, ...document }: Return): Omit<Return, 'import_hash'> {
  return document
}

const list = query({
  name: 'returns.list',
  needs: Can.ManageOrders,
  public: true,
  lane: 'files',
  reads: ['returns'],
  input: z.strictObject({ after: Code.default(''), limit: page.limit }),
  async run(db, { after, limit }) {
    const rows = await db
      .selectFrom('returns')
      .selectAll()
      .where('display_id', '>', after)
      .orderBy('display_id')
      .limit(limit)
      .execute()
    const returns = await withReturnItems(db, rows)
    const variations = byId(
      await forKeys(
        returns.flatMap(({ items }) => items.map((item) => item.variation_id)),
        (ids) => db.selectFrom('variations').select(['id', 'custom_id']).where('id', 'in', ids),
      ),
    )
    return returns.map(({ document, items }) => ({
      ...withoutHash(document),
      inserted_at: new Date(document.inserted_at).toISOString(),
      is_history: document.is_history === 1,
      items: items.map((item) => ({
        id: item.id,
        variation_id: item.variation_id,
        custom_id: variations.get(item.variation_id)?.custom_id ?? null,
        name: item.name,
        ...countsOf(document, item),
        price: item.price,
        total: item.total,
        discount: item.discount,
        tax: item.tax,
      })),
    }))
  },
})

export const returnEntries = [
  createReturn,
  exchange,
  quote,
  receive,
  receiveParcel,
  arrival,
  grade,
  receiptsOnDay,
  gradesOfReturn,
  overdueReturns,
  cancel,
  refund,
  list,
  returnsPage,
  findReturn,
  returnDetail,
  returnsOfOrder,
  listReasons,
  saveReason,
]

export const returnFollowers: readonly Follower[] = [returnIndex]
