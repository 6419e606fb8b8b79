import { sum } from '@shared/arithmetic'
import { GOODS_KINDS, GOODS_SCHEMES } from '@shared/goods/kinds'
import { searchWords } from '@shared/search'
import type { SelectQueryBuilder } from 'kysely'
import { z } from 'zod'
import { variationIdsForCode } from '../catalog/store'
import { requirePermission } from '../engine/admit'
import { query } from '../engine/entries'
import { Day, Id, page, text } from '../engine/fields'
import type { Session } from '../engine/session'
import { holdsWords } from '../engine/word-search'
import type { Db, Tables } from '../tables'
import type { GoodsDocument } from './tables'
import { viewRows } from './views'

export const GoodsFilter = z.strictObject({
  kind: z.enum(GOODS_KINDS),
  status: z.int().optional(),
  /** Words of its number, party or note; or the code of a product on it. */
  search: text(200).default(''),
  warehouse_id: Id.optional(),
  supplier_id: Id.optional(),
  from: Day.optional(),
  to: Day.optional(),
})

type Documents = SelectQueryBuilder<Tables, 'goods_documents', object>

/** Whatever their status, which is the tab's to choose. */
function filtered(
  db: Db,
  filter: z.output<typeof GoodsFilter>,
  variationIds: string[],
  reader: Session,
): Documents {
  const { kind, warehouse_id, supplier_id, from, to } = filter
  let documents: Documents = db.selectFrom('goods_documents').where('kind', '=', kind)
  if (warehouse_id) {
    documents = documents.where((row) =>
      row.or([row('warehouse_id', '=', warehouse_id), row('to_warehouse_id', '=', warehouse_id)]),
    )
  }
  if (supplier_id) documents = documents.where('supplier_id', '=', supplier_id)
  if (from) documents = documents.where('business_date', '>=', from)
  if (to) documents = documents.where('business_date', '<=', to)
  if (searchWords(filter.search).length === 0) return documents
  return documents.where((row) =>
    row.or([
      holdsWords(filter.search, reader),
      row(
        'id',
        'in',
        db.selectFrom('goods_lines').select('document_id').where('variation_id', 'in', variationIds),
      ),
    ]),
  )
}

async function permitted(
  db: Db,
  reader: Session,
  filter: z.output<typeof GoodsFilter>,
): Promise<{ all: Documents; ofTab: Documents }> {
  requirePermission(reader.actor, GOODS_SCHEMES[filter.kind].needs)
  const all = filtered(db, filter, filter.search ? await variationIdsForCode(db, filter.search) : [], reader)
  const ofTab = filter.status === undefined ? all : all.where('status', '=', filter.status)
  return { all, ofTab: ofTab.orderBy('inserted_at', 'desc').orderBy('display_id', 'desc') }
}

/** All that the list shows, in its order. */
export async function goodsFound(
  db: Db,
  reader: Session,
  filter: z.output<typeof GoodsFilter>,
): Promise<GoodsDocument[]> {
  return (await permitted(db, reader, filter)).ofTab.selectAll().execute()
}

export const goodsPage = query({
  name: 'goods.page',
  needs: 'member',
  reads: ['goods_documents', 'goods_prices'],
  input: GoodsFilter.extend(page),
  async run(db, { offset, limit, ...filter }, { actor, shop }) {
    const { all, ofTab } = await permitted(db, { actor, shop }, filter)
    const counts = await all
      .select((row) => ['status', row.fn.countAll<number>().as('count')])
      .groupBy('status')
      .execute()
    const { status } = filter
    const documents = await ofTab.selectAll().limit(limit).offset(offset).execute()
    const total = sum(counts, (tab) => (tab.status === (status ?? tab.status) ? tab.count : 0))
    return { rows: await viewRows(db, documents, actor), total, counts }
  },
})
