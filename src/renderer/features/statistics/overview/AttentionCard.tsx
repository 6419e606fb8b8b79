import { ChevronRight } from '@blueprintjs/icons'
import { sum } from '@shared/arithmetic'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { useRead } from '../../../app/api'
import { useMay, useToday } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Badge, type Tone } from '../../../ui/labels'
import { changeFilter, showView, UNFILTERED } from '../../orders/list/list-state'
import { READY_MADE } from '../../orders/list/ViewsButton'
import { showOnly } from '../../products/list/list-filter'
import { useExported } from '../../reports/export/use-exported'
import { Card } from '../../reports/kit/Card'
import { useModule } from '../../settings/InModule'
import { exportedTable } from '../exported-table'

const OVERDUE_DAYS = 7
const COUNT_ONLY = { limit: 1 }

interface Task {
  name:
    | 'clashes'
    | 'clean'
    | 'risky'
    | 'restocking'
    | 'confirmed'
    | 'calls'
    | 'overdue'
    | 'unpack'
    | 'disputes'
    | 'nearlyOut'
    | 'lots'
  /** Undefined while it is being counted, and for a user who may not do it. */
  count: number | undefined
  tone: Tone
  path: string
  /** Narrows the list on that page to what was counted. */
  narrow?(): void
}

/** Each count comes from the query of the list that it opens, so the two agree. */
function useTasks(): { tasks: Task[]; isCounted: boolean } {
  const { t } = useTranslator()
  const orders = { enabled: useMay(Can.ManageOrders) }
  const goods = { enabled: useMay(Can.ManageProducts) }
  const reconciles = useModule('reconciliation')
  const reads = {
    all: useRead('orders.statusCounts', {}, orders),
    clean: useRead('orders.statusCounts', READY_MADE.clean.criteria, orders),
    risky: useRead('orders.statusCounts', READY_MADE.risky.criteria, orders),
    calls: useRead('orders.statusCounts', READY_MADE.calls.criteria, orders),
    overdue: useRead('returns.overdue', { days: OVERDUE_DAYS, ...COUNT_ONLY }, orders),
    unpack: useRead('unpacking.list', {}, orders),
    money: useRead('reconciliation.counts', {}, { enabled: useMay(Can.Reconcile) && reconciles }),
    nearlyOut: useRead('inventory.variations', { state: 'nearly_out', ...COUNT_ONLY }, goods),
    clashes: useRead('attention.count', {}),
    lots: useRead('lots.page', COUNT_ONLY, goods),
  }
  const countIn = (list: 'all' | keyof typeof READY_MADE, wanted?: number): number | undefined =>
    reads[list].data &&
    sum(reads[list].data.counts, ({ status, count }) => (status === (wanted ?? status) ? count : 0))
  const view = (name: keyof typeof READY_MADE, tone: Tone): Task => ({
    name,
    tone,
    count: countIn(name, READY_MADE[name].status),
    path: Route.Orders,
    narrow: () => showView(t(`orderList.views.${name}`), READY_MADE[name]),
  })
  const tab = (name: Task['name'], status: OrderStatus, tone: Tone): Task => ({
    name,
    tone,
    count: countIn('all', status),
    path: Route.Orders,
    narrow: () => changeFilter({ ...UNFILTERED, status, view: undefined }),
  })
  const lots = reads.lots.data?.counts
  const tasks: Task[] = [
    // Everyone may count these, so none at all must not bring up the card.
    { name: 'clashes', tone: 'bad', count: reads.clashes.data?.open || undefined, path: Route.Attention },
    view('calls', 'bad'),
    { name: 'overdue', tone: 'bad', count: reads.overdue.data?.unclaimed, path: Route.OverdueReturns },
    view('risky', 'warn'),
    view('clean', 'accent'),
    tab('confirmed', OrderStatus.Confirmed, 'accent'),
    tab('restocking', OrderStatus.Restocking, 'warn'),
    { name: 'unpack', tone: 'warn', count: reads.unpack.data?.total, path: Route.Unpacking },
    {
      name: 'disputes',
      tone: 'warn',
      count: reads.money.data?.disputes,
      path: `${Route.Reconciliation}?tab=disputes`,
    },
    {
      name: 'nearlyOut',
      tone: 'warn',
      count: reads.nearlyOut.data?.total,
      path: Route.Variations,
      narrow: () => showOnly({ state: 'nearly_out' }),
    },
    { name: 'lots', tone: 'warn', count: lots && lots.expiring + lots.expired, path: Route.Lots },
  ]
  return { tasks, isCounted: Object.values(reads).every(({ isLoading }) => !isLoading) }
}

export function AttentionCard(): ReactElement | null {
  const translator = useTranslator()
  const { t, quantity } = translator
  const navigate = useNavigate()
  const today = useToday()
  const { tasks, isCounted } = useTasks()
  const waiting = tasks.flatMap(({ count, ...task }) =>
    count
      ? { ...task, count, label: t(`statistics.overview.tasks.${task.name}`, { days: OVERDUE_DAYS }) }
      : [],
  )
  const title = t('statistics.overview.attention')
  const figures = [
    { title: t('common.quantity'), unit: 'number' as const, value: ({ count }: { count: number }) => count },
  ]
  const listing = { heading: t('statistics.item'), figures, rows: waiting, range: { to: today } }
  const ref = useExported(
    waiting.length > 0 && { title, width: 50, table: exportedTable(listing, translator) },
  )

  function open({ narrow, path }: Task): void {
    narrow?.()
    void navigate(path)
  }

  if (isCounted && tasks.every(({ count }) => count === undefined)) return null
  return (
    <Card ref={ref} title={title}>
      {isCounted && waiting.length === 0 && (
        <p className="card-note muted">{t('statistics.overview.allClear')}</p>
      )}
      <ul className="tasks">
        {waiting.map((task) => (
          <li key={task.name}>
            <button type="button" onClick={() => open(task)}>
              <span className="grow">{task.label}</span>
              <Badge tone={task.tone}>{quantity(task.count)}</Badge>
              <ChevronRight size={14} />
            </button>
          </li>
        ))}
      </ul>
    </Card>
  )
}
