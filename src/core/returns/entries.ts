import { byId } from '@shared/collections'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import type { Follower } from '../engine/changes'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Code, Id, page } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { settleDocuments } from '../stock/settle'
import type { Db } from '../tables'
import { createReturn } from './create'
import { returnHoldings, withReturnItems } from './store'
import { ReturnStatus } from './tables'

async function close(tx: Db, context: CommandContext, id: string, status: number): Promise<{ id: string }> {
  const document = await tx.selectFrom('returns').selectAll().where('id', '=', id).executeTakeFirst()
  if (!document) throw refusal('orders.errors.notFound', { order: id })
  if (document.status === status) return { id }
  if (document.status !== ReturnStatus.Expected) {
    throw refusal('orders.errors.moveNotAllowed', {
      order: document.display_id,
      from: document.status,
      to: status,
    })
  }
  await tx.updateTable('returns').set({ status }).where('id', '=', id).execute()
  await settleDocuments(
    tx,
    context,
    (await withReturnItems(tx, [{ ...document, status }])).map(returnHoldings),
  )
  return { id }
}

const receive = command({
  name: 'returns.receive',
  kind: 'fact',
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({ return_id: Id }),
  run: (tx, { return_id }, context) => close(tx, context, return_id, ReturnStatus.Received),
})

const cancel = command({
  name: 'returns.cancel',
  kind: 'request',
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({ return_id: Id }),
  run: (tx, { return_id }, context) => close(tx, context, return_id, ReturnStatus.Canceled),
})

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
    return returns.map(({ document: { import_hash: _hash, ...document }, items }) => ({
      ...document,
      inserted_at: new Date(document.inserted_at).toISOString(),
      is_history: document.is_history === 1,
      items: items.map(({ variation_id, name, quantity_milli, price, total, discount, tax }) => ({
        variation_id,
        custom_id: variations.get(variation_id)?.custom_id ?? null,
        name,
        quantity: fromMilli(quantity_milli),
        price,
        total,
        discount,
        tax,
      })),
    }))
  },
})

export const returnEntries = [createReturn, receive, cancel, list]

export const returnFollowers: readonly Follower[] = []
