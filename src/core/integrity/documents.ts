import type { Message } from '@shared/failure'
import { salesProblems } from '../books/ledger'
import { goodsHoldings } from '../goods/kinds'
import { withGoodsLines } from '../goods/store'
import { invoiceProblems } from '../invoices/check'
import { orderHoldings } from '../orders/stock'
import { withItems } from '../orders/store'
import { promotionProblems } from '../promotions/check'
import { returnHoldings, withReturnItems } from '../returns/store'
import { spendingProblems } from '../rewards/spending'
import { movementsByDocument, outstanding, type StockDocument } from '../stock/settle'
import type { Db } from '../tables'

const DOCUMENTS_PER_STEP = 500

type Reader = (db: Db, afterNumber: string) => Promise<StockDocument[]>

const readOrders: Reader = async (db, after) => {
  const orders = db.selectFrom('orders').selectAll().where('display_id', '>', after).orderBy('display_id')
  return (await withItems(db, await orders.limit(DOCUMENTS_PER_STEP).execute())).map(orderHoldings)
}

const readReturns: Reader = async (db, after) => {
  const returns = db.selectFrom('returns').selectAll().where('display_id', '>', after).orderBy('display_id')
  return (await withReturnItems(db, await returns.limit(DOCUMENTS_PER_STEP).execute())).map(returnHoldings)
}

const readGoods: Reader = async (db, after) => {
  const documents = db
    .selectFrom('goods_documents')
    .selectAll()
    .where('display_id', '>', after)
    .orderBy('display_id')
  return (await withGoodsLines(db, await documents.limit(DOCUMENTS_PER_STEP).execute())).map(goodsHoldings)
}

/** Documents whose movements in the stock ledger are not what their status calls for. */
export async function documentProblems(db: Db): Promise<Message[]> {
  const problems: Message[] = []
  for (const read of [readOrders, readReturns, readGoods]) {
    let documents = await read(db, '')
    while (documents.length > 0) {
      const posted = await movementsByDocument(db, documents)
      for (const document of documents.filter(
        (one) => outstanding(one, posted.get(one.id) ?? []).length > 0,
      )) {
        problems.push({ message_code: 'errors.check.documentStock', params: { subject: document.number } })
      }
      documents = await read(db, documents.at(-1)?.number ?? '')
    }
  }
  return [
    ...problems,
    ...(await salesProblems(db)),
    ...(await invoiceProblems(db)),
    ...(await promotionProblems(db)),
    ...(await spendingProblems(db)),
  ]
}
