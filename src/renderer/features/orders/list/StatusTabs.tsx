import { Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown } from '@blueprintjs/icons'
import type { StatusCount } from '@core/order-list/counts'
import { sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import { ORDER_STATUSES, OrderStatus } from '@shared/order-status'
import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { useTranslator } from '../../../app/translator'
import { DROPDOWN } from '../../../ui/dropdown'

/** The statuses of an ordinary order's life; the rest are in a menu. */
const MAIN_STATUSES: readonly number[] = [
  OrderStatus.New,
  OrderStatus.Restocking,
  OrderStatus.Confirmed,
  OrderStatus.Packing,
  OrderStatus.AwaitingPickup,
  OrderStatus.Shipped,
  OrderStatus.Delivered,
  OrderStatus.MoneyCollected,
  OrderStatus.Returning,
  OrderStatus.Returned,
  OrderStatus.Canceled,
]

interface TabProps extends ComponentProps<'button'> {
  label: ReactNode
  figure: string
  isActive: boolean
}

function Tab({ label, figure, isActive, className: _className, ...button }: TabProps): ReactElement {
  return (
    <button {...button} type="button" role="tab" aria-selected={isActive} className="status-tab">
      <span>{label}</span> <b className={figure === '0' ? 'digits muted' : 'digits'}>{figure}</b>
    </button>
  )
}

interface StatusTabsProps {
  counts: readonly StatusCount[]
  /** The counts are of the newest matches only. */
  isPartial: boolean
  value: number | undefined
  onChange(status: number | undefined): void
}

export function StatusTabs({ counts, isPartial, value, onChange }: StatusTabsProps): ReactElement {
  const { t, status: statusName, quantity } = useTranslator()
  const statuses = unique([...ORDER_STATUSES, ...counts.map(({ status }) => status)])
  const others = statuses.filter((status) => !MAIN_STATUSES.includes(status))
  const openOther = others.find((status) => status === value)
  const figureOf = (...some: number[]): string =>
    quantity(sum(counts, ({ status, count }) => (some.includes(status) ? count : 0))) + (isPartial ? '+' : '')
  const notRemoved = (status: number): boolean => status !== OrderStatus.Removed

  const menu = (
    <Menu>
      {others.map((status) => (
        <MenuItem
          key={status}
          text={statusName(status)}
          label={figureOf(status)}
          active={status === value}
          onClick={() => onChange(status)}
        />
      ))}
    </Menu>
  )
  return (
    <div className="status-tabs" role="tablist">
      <Tab
        label={t('orders.list.all')}
        figure={figureOf(...statuses.filter(notRemoved))}
        isActive={value === undefined}
        onClick={() => onChange(undefined)}
      />
      {MAIN_STATUSES.map((status) => (
        <Tab
          key={status}
          label={statusName(status)}
          figure={figureOf(status)}
          isActive={status === value}
          onClick={() => onChange(status)}
        />
      ))}
      <PopoverNext {...DROPDOWN} placement="bottom-end" content={menu}>
        <Tab
          label={
            <>
              {openOther === undefined ? t('orders.list.otherStatuses') : statusName(openOther)}{' '}
              <CaretDown size={12} />
            </>
          }
          figure={openOther === undefined ? figureOf(...others.filter(notRemoved)) : figureOf(openOther)}
          isActive={openOther !== undefined}
        />
      </PopoverNext>
    </div>
  )
}
