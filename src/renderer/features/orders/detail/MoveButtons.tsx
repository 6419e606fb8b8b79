import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretUp } from '@blueprintjs/icons'
import { OrderStatus, phaseOf, rankOf } from '@shared/order-status'
import type { ComponentType, ReactElement } from 'react'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { DROPDOWN } from '../../../ui/dropdown'
import { StatusBadge } from '../../../ui/labels'
import { useMove } from '../use-move'
import { CorrectionDialog, type OrderDialogProps, PiecesDialog } from './dialogs'
import type { OrderDetail } from './sections'

const AFTER = {
  [OrderStatus.AwaitingPickup]: OrderStatus.Shipped,
  [OrderStatus.Shipped]: OrderStatus.Delivered,
  [OrderStatus.Delivered]: OrderStatus.MoneyCollected,
  [OrderStatus.Returning]: OrderStatus.Returned,
} as const

type Step =
  (typeof AFTER)[keyof typeof AFTER] | typeof OrderStatus.Confirmed | typeof OrderStatus.AwaitingPickup

/** What usually happens to an order next. */
function nextStep({ status, received_at_shop }: OrderDetail['order']): Step | undefined {
  if (phaseOf(status) !== 'open') return (AFTER as Record<number, Step>)[status]
  const isWaiting = status === OrderStatus.Restocking || status === OrderStatus.Ordered
  if (isWaiting || rankOf(status) < rankOf(OrderStatus.Confirmed)) return OrderStatus.Confirmed
  return received_at_shop ? OrderStatus.MoneyCollected : OrderStatus.AwaitingPickup
}

interface MoveButtonsProps extends Pick<OrderDetail, 'order' | 'moves'> {
  openDialog(dialog: ComponentType<OrderDialogProps>): void
}

export function MoveButtons({ order, moves, openDialog }: MoveButtonsProps): ReactElement {
  const { t } = useTranslator()
  const isAdmin = useMay('admin')
  const { move, isMoving, question } = useMove()
  const next = nextStep(order)

  function moveTo(to: number): void {
    if (to === OrderStatus.PartlyReturned) openDialog(PiecesDialog)
    else move({ order_ids: [order.id], from: order.status, to })
  }

  const menu = (
    <Menu>
      {moves.map((to) => (
        <MenuItem key={to} text={<StatusBadge status={to} />} onClick={() => moveTo(to)} />
      ))}
      {moves.length === 0 && <MenuItem disabled text={t('orders.move.none')} />}
      {isAdmin && <MenuDivider />}
      {isAdmin && <MenuItem text={t('orders.move.correct')} onClick={() => openDialog(CorrectionDialog)} />}
    </Menu>
  )
  return (
    <>
      <PopoverNext {...DROPDOWN} placement="top-end" content={menu}>
        <Button text={t('orders.move.menu')} endIcon={<CaretUp />} />
      </PopoverNext>
      {order.status === OrderStatus.PartlyReturned && (
        <Button text={t('orders.move.receivePieces')} onClick={() => openDialog(PiecesDialog)} />
      )}
      {next !== undefined && (
        <Button
          intent="primary"
          text={t(`orders.move.next.${next}`)}
          disabled={isMoving}
          onClick={() => moveTo(next)}
        />
      )}
      {question}
    </>
  )
}
