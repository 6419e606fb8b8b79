import type { ListedOrder } from '@core/packing/worklist'
import { memo, type ReactElement } from 'react'
import type { ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, DocumentNumber } from '../../ui/labels'
import { benchActions, useBench } from './bench-store'
import { keepInView } from './use-cursor'
import './worklist.css'

interface OrderRowsProps {
  orders: ListedOrder[]
  selectedId: string | undefined
}

// Memoised, so that a scan's verdict does not wait for the whole list to be drawn again.
const OrderRows = memo(function OrderRows({ orders, selectedId }: OrderRowsProps): ReactElement {
  const { t, dateTime } = useTranslator()
  const parked = useBench((bench) => bench.parked)
  const openId = useBench((bench) => bench.parcel?.order.id)
  return (
    <ul>
      {orders.map((order) => (
        <li key={order.id} ref={order.id === selectedId ? keepInView : undefined}>
          <button
            type="button"
            className="pack-listed"
            aria-current={order.id === (openId ?? selectedId)}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => benchActions.open(order.id)}
          >
            <DocumentNumber number={order.display_id} />
            {parked.some((parcel) => parcel.order.id === order.id) ? (
              <Badge tone="warn">{t('packing.parked')}</Badge>
            ) : (
              <span className="figure">{t('packing.pieces', { count: order.quantity })}</span>
            )}
            <span className="ellipsis">{order.bill_full_name || order.custom_id || t('common.noName')}</span>
            <small className="muted figure">{dateTime(order.inserted_at)}</small>
          </button>
        </li>
      ))}
    </ul>
  )
})

interface WorklistProps {
  work: ResultOf<'packing.worklist'> | undefined
  latest: ResultOf<'packing.day'>['latest']
  selectedId: string | undefined
}

export function Worklist({ work, latest, selectedId }: WorklistProps): ReactElement {
  const { t, dateTime } = useTranslator()
  return (
    <aside className="pack-worklist">
      {work && work.to_unpack.length > 0 && (
        <section className="pack-to-unpack" aria-label={t('packing.toUnpack')}>
          <h2 className="tone-bad">
            {t('packing.toUnpack')} <span className="figure">{work.to_unpack.length}</span>
          </h2>
          <OrderRows orders={work.to_unpack} selectedId={selectedId} />
        </section>
      )}
      <section className="pack-waiting" aria-label={t('packing.waiting')}>
        <h2>
          {t('packing.waiting')} <span className="figure">{work?.waiting_count}</span>
        </h2>
        {work?.waiting_count === 0 && <p className="muted">{t('packing.noneWaiting')}</p>}
        <OrderRows orders={work?.waiting ?? []} selectedId={selectedId} />
      </section>
      {latest.length > 0 && (
        <section className="pack-latest" aria-label={t('packing.latest')}>
          <h2>{t('packing.latest')}</h2>
          <ul>
            {latest.map((parcel) => (
              <li key={parcel.id} className="row">
                <DocumentNumber number={parcel.display_id} />
                <span className="grow">
                  {Boolean(parcel.overrides) && <Badge tone="warn">{t('packing.byHand')}</Badge>}
                </span>
                <small className="muted figure">{dateTime(parcel.at).split(' ')[1]}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </aside>
  )
}
