import { forKeys } from '@core/engine/rows'
import { displayStatusesOf } from '@core/returns/display'
import type { Db } from '@core/tables'
import { byId, present } from '@shared/collections'
import { talliesBehind, valueOfColumn } from '@shared/reports/columns'
import { MEASURES } from '@shared/reports/measures'
import type { OrderBehind, OrdersBehind } from '@shared/reports/report'
import type { OrdersRequest } from '../request'
import { addUp, NO_GROUP } from './add-up'
import { columnSql, operandSql, settingFor } from './column-sql'
import type { ReportContext } from './context'
import { pageInSql } from './paging'
import { Period, select, UNSHARED } from './selection'

const SHOWN = ['id', 'display_id', 'custom_id', 'inserted_at', 'bill_full_name', 'status'] as const

async function describe(db: Db, ids: string[]): Promise<Map<string, Omit<OrderBehind, 'value'>>> {
  const orders = await forKeys(ids, (some) =>
    db
      .selectFrom('orders')
      .select([...SHOWN, 'draft_kind', 'return_fee', 'returned_reason'])
      .where('id', 'in', some),
  )
  const returns = await forKeys(ids, (some) => db.selectFrom('returns').select(SHOWN).where('id', 'in', some))
  const displays = await displayStatusesOf(db, orders)
  return byId<Omit<OrderBehind, 'value'>>([
    ...orders.map(({ draft_kind: _kind, return_fee: _fee, returned_reason: _reason, ...order }) => ({
      ...order,
      kind: 'order' as const,
      display_status: displays.get(order.id) ?? null,
    })),
    ...returns.map((document) => ({ ...document, kind: 'return' as const, display_status: null })),
  ])
}

/** The orders that add something to a figure, or to the upper part of a rate; those that add most come first. */
export async function ordersBehind(
  { measure, side, offset, limit }: OrdersRequest,
  context: ReportContext,
): Promise<OrdersBehind> {
  const { db, shop } = context
  const figureOf = valueOfColumn(measure, shop)
  const tallies = talliesBehind([measure])
  const [totals = NO_GROUP] = (
    await addUp(await select({ groupings: [], tallies }, context), tallies, context)
  ).values()
  const whole = totals.periods[Period.Asked]
  const selection = await select({ groupings: ['Order.id'], tallies }, context)
  const setting = await settingFor(measure, selection, whole, context)
  const figure = columnSql(measure, side, setting)
  const share = typeof measure === 'string' ? operandSql(MEASURES[measure].of, side, setting) : figure
  const having = `g0 != ${UNSHARED} and ${share} != 0`
  const { groups, count } = await pageInSql(
    selection,
    { descending: true, offset, limit },
    { figure, from: setting.distinct.from, having },
    context,
  )

  const ofOrders = await addUp(selection, tallies, context, groups)
  const ids = await present(selection.dimensions[0]).axis.keysOf(groups.flat())
  const described = await describe(db, ids)
  const rows = ids.map((id, index) => ({
    ...present(described.get(id)),
    value: figureOf(side, { row: present(ofOrders.get(String(groups[index]))).periods[Period.Asked], whole }),
  }))
  return { count, rows }
}
