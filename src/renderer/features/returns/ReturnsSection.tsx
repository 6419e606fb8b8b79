import { Button } from '@blueprintjs/core'
import type { OrderView } from '@core/orders/views'
import type { ReturnRow } from '@core/returns/views'
import { OrderStatus } from '@shared/order-status'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { Link, useNavigate } from 'react-router'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { DocumentNumber } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { MoneyDialog } from './MoneyDialog'
import { OrderStatusBadge } from './OrderStatusBadge'
import { Figures } from './parts'
import { ReceiveDialog } from './ReceiveDialog'
import { ReturnDialog } from './ReturnDialog'
import { ReasonName } from './reasons'

function DocumentLine({ row }: { row: ReturnRow }): ReactElement {
  const { t, money } = useTranslator()
  return (
    <Link className="row return-link" to={`${Route.Returns}?open=${row.id}`}>
      <DocumentNumber number={row.display_id} />
      <OrderStatusBadge status={row.status} display={row.display} />
      <span className="muted grow ellipsis">{row.names.join(', ')}</span>
      {row.refund_due > 0 && (
        <span className="text-bad">{t('returns.dueAmount', { amount: row.refund_due })}</span>
      )}
      {row.refund_due === 0 && <span className="figure">{money(row.value)}</span>}
    </Link>
  )
}

/** An order's returns and exchanges, and what can be done about them. It shows nothing before the goods leave. */
export function ReturnsSection({ order }: { order: OrderView }): ReactElement | null {
  const { t, money } = useTranslator()
  const navigate = useNavigate()
  const { data } = useRead('returns.ofOrder', { order_id: order.id })
  const [dialog, setDialog] = useState<'return' | 'receive' | 'refund' | 'collect'>()
  if (!data) return null

  const { parcel, documents, lines, debt } = data
  const isDelivered = order.status === OrderStatus.Delivered || order.status === OrderStatus.MoneyCollected
  const isLost = order.status === OrderStatus.Returned && parcel?.received === 0
  const isReceivable = (parcel !== null && !isLost) || order.status === OrderStatus.Shipped
  // What a document is due shows on its own line, and is paid from there.
  const refundDue = documents.some((row) => row.refund_due > 0) && !parcel ? 0 : data.refund_due
  if (!isDelivered && !isReceivable && documents.length === 0 && refundDue === 0) return null

  const close = (): void => setDialog(undefined)
  const opener = (name: typeof dialog, text: string): ReactElement => (
    <Button size="small" variant="outlined" intent="primary" text={text} onClick={() => setDialog(name)} />
  )
  const actions = (
    <div className="row">
      {debt > 0 && opener('collect', t('returns.collect'))}
      {refundDue > 0 && opener('refund', t('returns.refund'))}
      {isReceivable && opener('receive', t(parcel?.received ? 'returns.recount' : 'returns.receiveParcel'))}
      {isDelivered && lines.some((line) => line.returnable > 0) && opener('return', t('returns.create'))}
    </div>
  )
  const figures = [
    { label: t('returns.reason'), value: parcel?.reason_id && <ReasonName id={parcel.reason_id} /> },
    { label: t('returns.parcelFee'), value: parcel?.fee && money(parcel.fee) },
    { label: t('returns.refundDue'), value: refundDue > 0 && money(refundDue), isResult: true },
    { label: t('returns.debt'), value: debt > 0 && money(debt), isResult: true },
  ]
  const subject = {
    id: order.id,
    kind: 'parcel',
    status: order.status,
    reason_id: order.returned_reason,
    fee: order.return_fee,
  } as const
  const sign = dialog === 'refund' ? -1 : 1
  return (
    <Section title={t('returns.title')} action={actions}>
      {documents.map((row) => (
        <DocumentLine key={row.id} row={row} />
      ))}
      <Figures figures={figures} />
      {dialog === 'return' && (
        <ReturnDialog
          order={order}
          lines={lines}
          onClose={close}
          onCreated={(id) => navigate(`${Route.Returns}?open=${id}`)}
        />
      )}
      {dialog === 'receive' && <ReceiveDialog subject={subject} lines={lines} onClose={close} />}
      {(dialog === 'refund' || dialog === 'collect') && (
        <MoneyDialog
          title={t(`returns.${dialog}`)}
          amount={dialog === 'refund' ? refundDue : debt}
          onClose={close}
          onSave={({ method, amount }, options) =>
            call('orders.addPayment', { order_id: order.id, method, amount: sign * amount }, options)
          }
        />
      )}
    </Section>
  )
}
