import { Button, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Cross } from '@blueprintjs/icons'
import { sum } from '@shared/arithmetic'
import { ORDER_STATUSES, OrderStatus } from '@shared/order-status'
import { staffMoves } from '@shared/order-transitions'
import type { ReactElement } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { DROPDOWN } from '../../../ui/dropdown'
import { StatusBadge } from '../../../ui/labels'
import { showWarning } from '../../../ui/toasts'
import { PrintButton } from '../../printing/PrintButton'
import { useMove } from '../use-move'
import { select } from './list-state'

/** What can be done to the selected orders. Each move takes those that can make it and leaves the rest selected. */
export function BulkBar({ orderIds }: { orderIds: string[] }): ReactElement {
  const { t } = useTranslator()
  const facts = useRead('orders.selection', { order_ids: orderIds }, { keepPrevious: true })
  const orders = facts.data ?? []
  const { move, isMoving, question } = useMove(({ order_ids, to }) => {
    const moved = new Set(order_ids)
    const left = orders.filter((order) => !moved.has(order.id) && order.status !== to)
    select(left.map((order) => order.id))
    if (left.length > 0) showWarning(t('orders.move.skipped', { count: left.length }))
  })

  const now = Date.now()
  const possible = orders.flatMap((order) => staffMoves(order, now).map((to) => ({ to, id: order.id })))
  const movesTo = Map.groupBy(possible, ({ to }) => to)
  // A partial return needs its pieces counted, one order at a time.
  const offered = ORDER_STATUSES.filter((to) => movesTo.has(to) && to !== OrderStatus.PartlyReturned)
  const menu = (
    <Menu>
      {offered.map((to) => {
        const order_ids = movesTo.get(to)?.map(({ id }) => id) ?? []
        return (
          <MenuItem
            key={to}
            text={<StatusBadge status={to} />}
            label={t('orders.move.eligible', { eligible: order_ids.length, count: orders.length })}
            disabled={facts.isPlaceholderData}
            onClick={() => move({ order_ids, to })}
          />
        )
      })}
      {offered.length === 0 && <MenuItem disabled text={t('orders.move.none')} />}
    </Menu>
  )
  return (
    <div className="bulk-bar">
      <Button
        variant="minimal"
        icon={<Cross />}
        aria-label={t('orders.list.clearSelection')}
        onClick={() => select([])}
      />
      <b>{t('orders.list.selected', { count: orderIds.length })}</b>
      <span className="muted">
        {t('orders.list.selectedCod', { cod: sum(orders, (order) => order.cod) })}
      </span>
      <PopoverNext {...DROPDOWN} content={menu}>
        <Button intent="primary" text={t('orders.move.menu')} endIcon={<CaretDown />} loading={isMoving} />
      </PopoverNext>
      <PrintButton orderIds={orderIds} />
      {question}
    </div>
  )
}
