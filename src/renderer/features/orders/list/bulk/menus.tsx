import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Person } from '@blueprintjs/icons'
import { ORDER_STATUSES, OrderStatus } from '@shared/order-status'
import { staffMoves } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../../app/api'
import { useMay, useSession } from '../../../../app/session'
import { useTranslator } from '../../../../app/translator'
import { Confirm } from '../../../../ui/Confirm'
import { DROPDOWN } from '../../../../ui/dropdown'
import { StatusBadge } from '../../../../ui/labels'
import { needsConfirming } from '../../use-move'
import { RotateDialog } from './dialogs'
import { runBulk, type SelectedOrder } from './run-bulk'

/** Each move takes the orders that can make it, and leaves the rest selected. */
export function MoveMenu({ orders, isStale }: { orders: SelectedOrder[]; isStale: boolean }): ReactElement {
  const { t } = useTranslator()
  const [asking, setAsking] = useState<number>()
  const now = Date.now()
  const possible = orders.flatMap((order) => staffMoves(order, now).map((to) => ({ to, id: order.id })))
  const movesTo = Map.groupBy(possible, ({ to }): number => to)
  const idsFor = (to: number): string[] => movesTo.get(to)?.map(({ id }) => id) ?? []
  const move = (to: number): Promise<void> => runBulk(idsFor(to), { type: 'move', to })
  // A partial return needs its pieces counted, one order at a time.
  const offered = ORDER_STATUSES.filter((to) => movesTo.has(to) && to !== OrderStatus.PartlyReturned)
  const menu = (
    <Menu>
      {offered.map((to) => (
        <MenuItem
          key={to}
          text={<StatusBadge status={to} />}
          label={t('orders.move.eligible', { eligible: idsFor(to).length, count: orders.length })}
          disabled={isStale}
          onClick={() => (needsConfirming(to) ? setAsking(to) : move(to))}
        />
      ))}
      {offered.length === 0 && <MenuItem disabled text={t('orders.move.none')} />}
    </Menu>
  )
  return (
    <>
      <PopoverNext {...DROPDOWN} content={menu}>
        <Button text={t('orders.move.menu')} endIcon={<CaretDown />} />
      </PopoverNext>
      {asking !== undefined && (
        <Confirm
          question={t('orders.move.confirm', { count: idsFor(asking).length, to: asking })}
          action={t('orders.move.confirmButton')}
          onConfirm={() => move(asking)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  )
}

export function AssignMenu({ orderIds }: { orderIds: string[] }): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const mayAssignOthers = useMay(Can.AssignOrders)
  const [isRotating, setIsRotating] = useState(false)
  const { data: members = [], refetch } = useRead('staff.members', {})
  const { data: orders = [] } = useRead(
    'orders.selection',
    { order_ids: orderIds },
    { enabled: members.some((member) => member.barred_warehouse_ids.length > 0) },
  )
  const takers = members
    .filter(({ id, takes_orders }) => takes_orders && (mayAssignOthers || id === user.id))
    .filter(
      (member) =>
        orders.length === 0 ||
        orders.some((order) => !member.barred_warehouse_ids.includes(order.warehouse_id)),
    )
  const onShift = takers.filter((member) => member.is_on_shift)
  const assign = (user_id: string | null): Promise<void> => runBulk(orderIds, { type: 'assign', user_id })
  const menu = (
    <Menu className="assign-menu">
      {mayAssignOthers && (
        <>
          <MenuItem
            text={t('orderList.bulk.rotate')}
            label={t('orderList.bulk.onShiftCount', { count: onShift.length })}
            disabled={onShift.length === 0}
            onClick={() => setIsRotating(true)}
          />
          <MenuDivider />
        </>
      )}
      {takers.map(({ id, name, is_on_shift }) => (
        <MenuItem
          key={id}
          text={name}
          label={is_on_shift ? '' : t('orderList.bulk.offShift')}
          onClick={() => assign(id)}
        />
      ))}
      <MenuItem text={t('staff.nobody')} onClick={() => assign(null)} />
    </Menu>
  )
  return (
    <>
      {/* Shifts turn over with the clock, which no change to a table announces. */}
      <PopoverNext {...DROPDOWN} content={menu} onOpening={() => refetch()}>
        <Button icon={<Person />} text={t('orderList.bulk.assign')} endIcon={<CaretDown />} />
      </PopoverNext>
      {isRotating && (
        <RotateDialog orderIds={orderIds} staff={onShift} onClose={() => setIsRotating(false)} />
      )}
    </>
  )
}
