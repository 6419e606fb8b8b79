import { Button } from '@blueprintjs/core'
import { OrderStatus } from '@shared/order-status'
import { Route } from '@shared/routes'
import { pictureUrl } from '@shared/waybills/picture'
import { memo, type ReactElement, useState } from 'react'
import { Link } from 'react-router'
import { useTranslator } from '../../app/translator'
import { Badge, DocumentNumber } from '../../ui/labels'
import { GiveDialog } from './GiveDialog'
import { groupOf, type Row, TONES } from './intake'
import { PicturesDialog } from './PicturesDialog'
import { UnprintedWaybill } from './UnprintedWaybill'

const ORDERS_SHOWN = 3

export const WaybillCard = memo(function WaybillCard({ row }: { row: Row }): ReactElement {
  const { t } = useTranslator()
  const [dialog, setDialog] = useState<'view' | 'give'>()
  const close = (): void => setDialog(undefined)
  const { outcome, labels, orders, tracking } = row
  const group = groupOf(outcome)
  const places = labels.map(({ page, part }) => (part ? t('waybills.part', { page, part }) : page))
  const title = t('waybills.page', { pages: places.join(', ') })
  const canBeGiven = group !== 'matched' && outcome !== 'too_long' && outcome !== 'too_dense'
  return (
    <li className="card waybill-card">
      <button
        type="button"
        className="waybill-thumbnail"
        aria-label={t('waybills.view')}
        onClick={() => setDialog('view')}
      >
        <img src={labels[0]?.thumbnail} alt="" loading="lazy" />
      </button>
      <div className="waybill-facts">
        <div className="ellipsis" title={row.file_name}>
          <b>{title}</b> <span className="muted">{row.file_name}</span>
        </div>
        <Badge tone={TONES[group]}>{t(`waybills.outcomes.${outcome}`)}</Badge>
        {tracking && <div className="digits ellipsis">{tracking}</div>}
        {orders.slice(0, ORDERS_SHOWN).map((order) => (
          <div className="ellipsis" key={order.id}>
            <Link to={`${Route.Orders}?open=${order.id}`}>
              <DocumentNumber number={order.display_id} />
            </Link>{' '}
            {order.bill_full_name}
          </div>
        ))}
        {group === 'matched' && row.is_new_tracking && (
          <div className="muted">{t('waybills.newTracking')}</div>
        )}
        {group === 'matched' && orders[0]?.status === OrderStatus.AwaitingPickup && (
          <UnprintedWaybill orderId={orders[0].id} />
        )}
        {labels.some((label) => label.is_faint) && <Badge tone="warn">{t('waybills.faint')}</Badge>}
        {canBeGiven && (
          <Button size="small" text={t('waybills.give.open')} onClick={() => setDialog('give')} />
        )}
      </div>
      {dialog === 'view' && (
        <PicturesDialog
          title={title}
          urls={labels.map(({ picture }) => pictureUrl(picture))}
          onClose={close}
        />
      )}
      {dialog === 'give' && <GiveDialog row={row} onClose={close} />}
    </li>
  )
})
