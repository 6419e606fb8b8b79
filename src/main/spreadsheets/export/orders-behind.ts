import { refusal } from '@shared/failure'
import { addsUp } from '@shared/reports/chart-report'
import { columnTitle, columnUnit } from '@shared/reports/columns'
import type { OrderBehind } from '@shared/reports/report'
import type { OrdersRequest } from '../../analytics/request'
import { findOrdersBehind } from '../../analytics/run-report'
import type { Sheet } from '../write/sheet'
import { captionOf, type ExportContext } from './control-totals'
import { everyRow, summedSheet } from './summed-sheet'

/** They are read in one go, since an order that changed between two pages could be listed twice or not at all. */
const MOST_ORDERS = 20_000

export async function ordersBehindSheet(request: OrdersRequest, context: ExportContext): Promise<Sheet> {
  const { translator } = context
  const { t } = translator
  const { measure } = request
  const { count, rows } = await findOrdersBehind({ ...request, offset: 0, limit: MOST_ORDERS }, context)
  if (count > MOST_ORDERS) throw refusal('charts.drill.tooMany', { count: MOST_ORDERS })
  // A customer with two orders stands in both of them.
  const hasTotal = addsUp(measure) && !String(measure).includes('customer_')
  const table = summedSheet<OrderBehind>(rows, t('documents.total'), [
    { title: t('charts.drill.order'), type: 'code', of: (row) => row.display_id },
    { title: t('orders.fields.custom_id'), type: 'code', of: (row) => row.custom_id },
    { title: t('orders.fields.inserted_at'), type: 'dateTime', of: (row) => row.inserted_at },
    { title: t('charts.drill.customer'), type: 'text', of: (row) => row.bill_full_name },
    { title: t('charts.drill.status'), type: 'text', of: (row) => translator.status(row.status) },
    {
      title: columnTitle(measure, translator),
      type: columnUnit(measure) === 'money' ? 'money' : 'number',
      counts: hasTotal ? everyRow : undefined,
      of: (row) => row.value,
    },
  ])
  const name = t('charts.drill.label')
  return { ...table, name, caption: captionOf(name, context) }
}
