import './kit.css'
import './table.css'
import { Can } from '@shared/permissions'
import {
  type Column,
  columnHelp,
  columnTitle,
  columnUnit,
  defaultSide,
  talliesBehind,
} from '@shared/reports/columns'
import type { ResolvedScope } from '@shared/reports/definition'
import type { Side } from '@shared/reports/measures'
import type { OrderBehind } from '@shared/reports/report'
import { lazy, type ReactElement, type ReactNode, Suspense, useEffect, useId, useState } from 'react'
import { createPortal } from 'react-dom'
import { create } from 'zustand'
import { useRead } from '../../../app/api'
import { formatRange } from '../../../app/days'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { DocumentNumber } from '../../../ui/labels'
import { SidePanel } from '../../../ui/SidePanel'
import { ExportButton } from '../../exporting/ExportButton'
import { OrderStatusBadge } from '../../returns/OrderStatusBadge'
import { AdsBehind } from './AdsBehind'
import { fullFigure, plainFigure } from './formats'
import { Pager, usePaging } from './Pager'

const OrderPanel = lazy(async () => ({
  default: (await import('../../orders/detail/OrderPanel')).OrderPanel,
}))
const ReturnPanel = lazy(async () => ({ default: (await import('../../returns/ReturnPanel')).ReturnPanel }))

const PAGE_SIZE = 50

/** One figure of a report. */
export interface DrillTarget {
  /** The name of its group. */
  title: string
  /** The report's, with the group's keys among its filters. */
  scope: ResolvedScope
  column: Column
  side: Side
  value?: number | null
}

function OrderRow({
  order,
  column,
  onOpen,
}: {
  order: OrderBehind
  column: Column
  onOpen?(): void
}): ReactElement {
  const translator = useTranslator()
  const number = <DocumentNumber number={order.display_id} />
  return (
    <tr className={onOpen ? 'is-openable' : undefined} onClick={onOpen}>
      <td>
        {onOpen ? (
          <button type="button" className="figure-link">
            {number}
          </button>
        ) : (
          number
        )}
        <div className="figure-before digits">{translator.dateTime(order.inserted_at)}</div>
      </td>
      <td className="is-text">
        {order.bill_full_name || <span className="muted">{translator.t('common.noName')}</span>}
        <div className="figure-before ellipsis">{order.custom_id}</div>
      </td>
      <td>
        <OrderStatusBadge status={order.status} display={order.display_status} />
      </td>
      <td className="figure">{plainFigure(columnUnit(column), order.value, translator)}</td>
    </tr>
  )
}

function OrdersBehind({ target, onClose }: { target: DrillTarget; onClose(): void }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { title, column, side, value } = target
  const { compare: _, ...scope } = target.scope
  const [paging, setPaging] = usePaging('', PAGE_SIZE)
  const [opened, setOpened] = useState<OrderBehind>()
  const mayOpen = useMay(Can.ManageOrders)
  const mayExport = useMay(Can.ExportOrders)
  const figure = { ...scope, measure: column, side }
  const { data } = useRead('reports.orders', { ...figure, ...paging }, { keepPrevious: true })
  const { from, to } = scope
  const name = columnTitle(column, translator)
  const hasAds = side !== 'returned' && talliesBehind([column]).includes('ads_amount')
  const back = (): void => setOpened(undefined)
  return (
    <>
      <SidePanel
        label={t('charts.drill.label')}
        heading={
          <>
            <h2 className="drill-title ellipsis">{title}</h2>
            {mayExport && Boolean(data?.count) && (
              <ExportButton kind="ordersBehind" input={(file) => ({ file, figure })} />
            )}
          </>
        }
        footer={
          data && data.count > PAGE_SIZE && <Pager value={paging} count={data.count} onChange={setPaging} />
        }
        onClose={opened ? back : onClose}
      >
        <div className="drill-figure">
          <span className="muted">
            {[name, ...(side === defaultSide(column) ? [] : [t(`reports.sides.${side}`)])].join(' · ')}
          </span>
          <span className="muted digits">
            {from && to ? formatRange({ from, to }) : t('common.dates.allTime')}
          </span>
          <strong className="digits">
            {value !== undefined && fullFigure(columnUnit(column), value, translator)}
          </strong>
          <span role="status">
            {data && column !== 'ads_amount' && t('charts.drill.count', { count: data.count })}
          </span>
          <p className="muted">{columnHelp(column, translator)}</p>
        </div>
        {hasAds && <AdsBehind scope={scope} isBrief={column !== 'ads_amount'} />}
        {data && data.count > 0 && (
          <div className="figure-table drill-orders">
            <table>
              <thead>
                <tr>
                  <th scope="col">{t('charts.drill.order')}</th>
                  <th scope="col">{t('charts.drill.customer')}</th>
                  <th scope="col">{t('charts.drill.status')}</th>
                  <th scope="col" className="figure">
                    {name}
                  </th>
                </tr>
              </thead>
              <tbody>
                {data.rows.map((order) => (
                  <OrderRow
                    key={order.id}
                    order={order}
                    column={column}
                    onOpen={mayOpen ? () => setOpened(order) : undefined}
                  />
                ))}
              </tbody>
            </table>
          </div>
        )}
      </SidePanel>
      <Suspense>
        {opened?.kind === 'order' && <OrderPanel orderId={opened.id} onClose={back} />}
        {opened?.kind === 'return' && <ReturnPanel id={opened.id} onClose={back} />}
      </Suspense>
    </>
  )
}

/** A page has many cards and room for one drawer. */
const useOpened = create<{ owner?: string; target?: DrillTarget }>(() => ({}))

function close(): void {
  useOpened.setState({}, true)
}

/** Opens the orders behind a figure. The caller renders `drawer` anywhere. */
export function useDrill(): { open(target: DrillTarget): void; drawer: ReactNode } {
  const owner = useId()
  const target = useOpened((state) => (state.owner === owner ? state.target : undefined))
  useEffect(
    () => () => {
      if (useOpened.getState().owner === owner) close()
    },
    [owner],
  )
  return {
    open: (figure) => useOpened.setState({ owner, target: figure }),
    drawer:
      target &&
      createPortal(
        <OrdersBehind key={JSON.stringify(target)} target={target} onClose={close} />,
        document.querySelector('main') ?? document.body,
      ),
  }
}
