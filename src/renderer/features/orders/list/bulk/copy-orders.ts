import { chunks } from '@shared/collections'
import { call } from '../../../../app/api'
import { useTranslator } from '../../../../app/translator'
import { showSuccess } from '../../../../ui/toasts'
import { type CopiedCell, tableAsHtml, tableAsText } from '../clipboard'
import type { OrderColumn } from '../columns'

const ROWS_PER_READ = 500

/** Copies the orders as the list shows them. Figures lose their grouping, which another locale would misread. */
export async function copyOrders(
  orderIds: readonly string[],
  columns: readonly OrderColumn[],
  groupSeparator: string,
): Promise<void> {
  const table: CopiedCell[][] = [columns.map(({ title }) => ({ text: title }))]
  for (const order_ids of chunks(orderIds, ROWS_PER_READ)) {
    for (const row of await call('orders.rows', { order_ids })) {
      table.push(
        columns.map(({ text, isFigure }) => ({
          text: isFigure ? text(row).replaceAll(groupSeparator, '') : text(row),
          isFigure,
        })),
      )
    }
  }
  await navigator.clipboard.write([
    new ClipboardItem({ 'text/plain': tableAsText(table), 'text/html': tableAsHtml(table) }),
  ])
  showSuccess(useTranslator.getState().t('orderList.bulk.copied', { count: orderIds.length }))
}
