import { Button } from '@blueprintjs/core'
import type { ReturnRow } from '@core/returns/views'
import { OrderStatus } from '@shared/order-status'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { Link } from 'react-router'
import { call, type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { DocumentNumber, StatusBadge } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { SidePanel } from '../../ui/SidePanel'
import { useAction } from '../../ui/use-action'
import { MoneyDialog } from './MoneyDialog'
import { OrderStatusBadge } from './OrderStatusBadge'
import { Buyer, Figures, ReturnLines } from './parts'
import { ReceiveDialog } from './ReceiveDialog'
import { ReturnsSection } from './ReturnsSection'
import { ReasonName } from './reasons'
import { GradesSection } from './receiving/GradeBadges'

interface PanelProps {
  id: string
  onClose(): void
}

function Heading({ row }: { row: Pick<ReturnRow, 'display_id' | 'status' | 'display'> }): ReactElement {
  return (
    <>
      <h2 className="return-title">
        <DocumentNumber number={row.display_id} />
      </h2>
      <OrderStatusBadge status={row.status} display={row.display} />
    </>
  )
}

function OrderLink({ order }: { order: { id: string; display_id: string } }): ReactElement {
  return (
    <Link className="digits" to={`${Route.Orders}?open=${order.id}`}>
      {order.display_id}
    </Link>
  )
}

function DocumentPanel({
  row,
  onClose,
}: {
  row: NonNullable<ResultOf<'returns.detail'>>
  onClose(): void
}): ReactElement {
  const { t, money, dateTime } = useTranslator()
  const [dialog, setDialog] = useState<'receive' | 'refund' | 'cancel'>()
  const cancel = useAction('returns.cancel')
  const close = (): void => setDialog(undefined)
  const { id: return_id, exchange, refund_due } = row
  const isExpected = row.expected > 0
  const footer = (isExpected || refund_due > 0) && (
    <>
      {row.status === OrderStatus.Returning && (
        <Button
          variant="minimal"
          intent="danger"
          text={t('returns.cancel')}
          onClick={() => setDialog('cancel')}
        />
      )}
      <span className="grow" />
      {refund_due > 0 && (
        <Button
          intent={isExpected ? 'none' : 'primary'}
          text={t('returns.refund')}
          onClick={() => setDialog('refund')}
        />
      )}
      {isExpected && (
        <Button intent="primary" text={t('returns.receive')} onClick={() => setDialog('receive')} />
      )}
    </>
  )
  const amounts = [
    { label: t('returns.value'), value: money(row.value) },
    { label: t('rewards.paying.backAsPoints'), value: row.points_credit > 0 && money(-row.points_credit) },
    { label: t('returns.fee'), value: row.fee > 0 && money(-row.fee) },
    { label: t('returns.usedInExchange'), value: row.spent > 0 && money(-row.spent) },
    { label: t('returns.refunded'), value: row.refunded > 0 && money(-row.refunded) },
    { label: t('returns.refundDue'), value: money(refund_due), isResult: true },
  ]
  const facts = [
    { label: t('returns.createdAt'), value: dateTime(row.at) },
    { label: t('returns.soldOn'), value: row.order && <OrderLink order={row.order} /> },
    { label: t('returns.outsideId'), value: row.custom_id },
    { label: t('returns.reason'), value: row.reason_id && <ReasonName id={row.reason_id} /> },
    { label: t('common.note'), value: row.note },
  ]
  return (
    <SidePanel
      label={t('returns.document')}
      heading={<Heading row={row} />}
      footer={footer}
      onClose={onClose}
    >
      <Buyer buyer={row} />
      {isExpected && (
        <div className="notice tone-warn">{t('returns.stillExpected', { quantity: row.expected })}</div>
      )}
      <ReturnLines lines={row.lines} />
      <Figures figures={amounts} />
      <GradesSection id={return_id} />
      {exchange && (
        <Section title={t('returns.exchangeOrder')}>
          <div className="row">
            <OrderLink order={exchange} />
            <StatusBadge status={exchange.status} />
            <span className="grow figure">{t('returns.codAmount', { amount: exchange.cod })}</span>
          </div>
        </Section>
      )}
      <Figures figures={facts} />
      {dialog === 'receive' && <ReceiveDialog subject={row} lines={row.lines} onClose={close} />}
      {dialog === 'refund' && (
        <MoneyDialog
          title={t('returns.refund')}
          amount={refund_due}
          onClose={close}
          onSave={(payment, options) => call('returns.refund', { return_id, ...payment }, options)}
        />
      )}
      {dialog === 'cancel' && (
        <Confirm
          question={t(exchange ? 'returns.confirmCancelExchange' : 'returns.confirmCancel')}
          action={t('returns.cancel')}
          onConfirm={() => cancel.run({ return_id })}
          onClose={close}
        />
      )}
    </SidePanel>
  )
}

/** A refused parcel, or any order whose label was scanned in order to take something back. */
function ParcelPanel({ id, onClose }: PanelProps): ReactElement | null {
  const { t } = useTranslator()
  const order = useRead('orders.get', { order_ids: [id] }).data?.[0]
  const { data } = useRead('returns.ofOrder', { order_id: id }, { quiet: true })
  if (!order || !data) return null
  const facts = [
    { label: t('returns.soldOn'), value: <OrderLink order={order} /> },
    { label: t('returns.tracking'), value: [order.carrier_name, order.tracking].filter(Boolean).join(' · ') },
    { label: t('common.note'), value: order.note },
  ]
  return (
    <SidePanel
      label={t('returns.soldOn')}
      heading={<Heading row={{ ...order, display: data.display }} />}
      onClose={onClose}
    >
      <Buyer buyer={order} />
      <ReturnLines lines={data.lines} />
      <ReturnsSection order={order} />
      <GradesSection id={id} />
      <Figures figures={facts} />
    </SidePanel>
  )
}

/** `id` is a return document's or an order's. */
export function ReturnPanel({ id, onClose }: PanelProps): ReactElement | null {
  const { data: row } = useRead('returns.detail', { return_id: id })
  if (row === undefined) return null
  return row ? (
    <DocumentPanel key={row.id} row={row} onClose={onClose} />
  ) : (
    <ParcelPanel key={id} id={id} onClose={onClose} />
  )
}
