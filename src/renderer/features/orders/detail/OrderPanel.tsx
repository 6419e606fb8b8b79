import { Button } from '@blueprintjs/core'
import { phaseOf } from '@shared/order-status'
import { type ComponentType, type ReactElement, useState } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { DocumentNumber, Phone, StatusBadge } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { SidePanel } from '../../../ui/SidePanel'
import { PrintButton } from '../../printing/PrintButton'
import { Totals } from '../Totals'
import { type OrderDialogProps, PaymentDialog, ShippingDialog } from './dialogs'
import { MoveButtons } from './MoveButtons'
import { Facts, History, Items, Notices } from './sections'

export function OrderPanel({ orderId, onClose }: { orderId: string; onClose(): void }): ReactElement | null {
  const { t, dateTime, source, money } = useTranslator()
  const { data: detail } = useRead('orders.detail', { order_id: orderId }, { keepPrevious: true })
  const { data: warehouses } = useRead('stock.listWarehouses', {})
  const [dialog, setDialog] = useState<{ Form: ComponentType<OrderDialogProps> }>()
  if (!detail) return null

  const { order } = detail
  const opener = (text: string, Form: ComponentType<OrderDialogProps>): ReactElement => (
    <Button size="small" variant="minimal" intent="primary" text={text} onClick={() => setDialog({ Form })} />
  )
  const heading = (
    <>
      <h2 className="panel-title">
        <DocumentNumber number={order.display_id} />
      </h2>
      <StatusBadge status={order.status} />
      <span className="muted digits">{dateTime(Date.parse(order.inserted_at))}</span>
    </>
  )
  const footer = (
    <>
      <PrintButton orderIds={[order.id]} />
      <span className="grow" />
      <MoveButtons order={order} moves={detail.moves} openDialog={(Form) => setDialog({ Form })} />
    </>
  )
  return (
    <SidePanel label={t('orders.detail.label')} heading={heading} footer={footer} onClose={onClose}>
      <Notices order={order} />
      <div className="buyer">
        <div className="row">
          <b>{order.bill_full_name || t('common.noName')}</b>
          <Phone number={order.bill_phone_number} />
          <span className="muted ellipsis">{order.bill_email}</span>
        </div>
        {order.received_at_shop ? t('orders.fields.received_at_shop') : order.full_address}
      </div>
      <Items order={order} sellable={detail.sellable} />
      <Section
        title={t('orders.detail.payments')}
        action={opener(t('orders.detail.addPayment'), PaymentDialog)}
      >
        <Totals charges={order} isVoid={phaseOf(order.status) === 'void'} />
      </Section>
      <Section title={t('orders.detail.shipping')} action={opener(t('common.edit'), ShippingDialog)}>
        <Facts
          facts={[
            [t('orders.fields.source'), [source(order.source), order.account].filter(Boolean).join(' · ')],
            [t('orders.fields.custom_id'), order.custom_id],
            [
              t('orders.fields.marketplace_voucher'),
              order.marketplace_voucher && money(order.marketplace_voucher),
            ],
            [t('orders.fields.fee_marketplace'), order.fee_marketplace && money(order.fee_marketplace)],
            [
              t('common.warehouse'),
              warehouses?.find((warehouse) => warehouse.id === order.warehouse_id)?.name,
            ],
            [t('orders.fields.carrier_name'), order.carrier_name],
            [t('orders.fields.tracking'), order.tracking],
            [t('orders.fields.note_print'), order.note_print],
            [t('orders.fields.note'), order.note],
          ]}
        />
      </Section>
      <Section title={t('orders.detail.history')}>
        <History history={detail.history} payments={detail.payments} />
      </Section>
      {dialog && <dialog.Form order={order} onClose={() => setDialog(undefined)} />}
    </SidePanel>
  )
}
