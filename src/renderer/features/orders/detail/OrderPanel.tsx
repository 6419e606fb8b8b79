import { CallsSection } from '../../calls/CallsSection'
import { ChannelSection } from '../../channels/ChannelSection'
import { RelatedRecords } from '../../crm/record/RelatedRecords'
import { EvaluationsSection } from '../../evaluations/EvaluationsSection'
import { FulfilmentSection } from '../../fulfilment/FulfilmentSection'
import { ConversationsSection } from '../../inbox/ConversationLinks'
import { MessagesSection } from '../../messages/MessagesSection'
import '../orders.css'
import { Button } from '@blueprintjs/core'
import { phaseOf } from '@shared/order-status'
import { type ComponentType, type ReactElement, useState } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { DocumentNumber, Phone } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { SidePanel } from '../../../ui/SidePanel'
import { ShipmentSection } from '../../carriers/ShipmentSection'
import { PaymentQr } from '../../counter/PaymentQr'
import { CustomerSummary } from '../../customers/CustomerSummary'
import { HandoverSection } from '../../handover/labels'
import { InvoicesSection } from '../../invoices/InvoicesSection'
import { PackingSection } from '../../packing/PackingSection'
import { PaymentLinksSection } from '../../payment-links/PaymentLinksSection'
import { PrintButton } from '../../printing/PrintButton'
import { CarriageSection } from '../../reconciliation/CarriageSection'
import { OrderStatusBadge } from '../../returns/OrderStatusBadge'
import { ReturnsSection } from '../../returns/ReturnsSection'
import { OrderPackages } from '../../service-packages/sections'
import { InModule } from '../../settings/InModule'
import { TagBadges } from '../../tags/tags'
import { WarrantiesSection } from '../../warranties/WarrantiesSection'
import { WaybillSection } from '../../waybills/WaybillSection'
import { quoteOf, Totals } from '../Totals'
import { type OrderDialogProps, PaymentDialog } from './dialogs'
import { History } from './History'
import { MoveButtons } from './MoveButtons'
import { NewAddress } from './NewAddress'
import { DuplicateNotice, Notices } from './notices'
import { canMerge, OrderActions } from './OrderActions'
import { OrderFacts } from './OrderFacts'
import { MergeDialog } from './regroup-dialogs'
import { Items, OrderPromotions } from './sections'

export function OrderPanel({ orderId, onClose }: { orderId: string; onClose(): void }): ReactElement | null {
  const { t, dateTime } = useTranslator()
  const { data: detail } = useRead('orders.detail', { order_id: orderId }, { keepPrevious: true })
  const [dialog, setDialog] = useState<{ Form: ComponentType<OrderDialogProps> }>()
  if (!detail) return null

  const { order } = detail
  const openDialog = (Form: ComponentType<OrderDialogProps>): void => setDialog({ Form })
  const heading = (
    <>
      <h2 className="panel-title">
        <DocumentNumber number={order.display_id} />
      </h2>
      <OrderStatusBadge status={order.status} display={detail.display} />
      <OrderActions detail={detail} openDialog={openDialog} />
    </>
  )
  const footer = (
    <>
      <PrintButton orderIds={[order.id]} />
      <span className="grow" />
      <MoveButtons order={order} moves={detail.moves} openDialog={openDialog} />
    </>
  )
  const addPayment = !order.merged_into_id && (
    <Button
      size="small"
      variant="minimal"
      intent="primary"
      text={t('orders.detail.addPayment')}
      onClick={() => openDialog(PaymentDialog)}
    />
  )
  return (
    <SidePanel label={t('orders.detail.label')} heading={heading} footer={footer} onClose={onClose}>
      <Notices {...detail} />
      <DuplicateNotice
        twins={detail.duplicates}
        action={
          canMerge(detail) && (
            <Button text={t('orders.actions.merge')} onClick={() => openDialog(MergeDialog)} />
          )
        }
      />
      <div className="buyer">
        <div className="row">
          <b>{order.bill_full_name || t('common.noName')}</b>
          <Phone number={order.bill_phone_number} />
          <span className="muted ellipsis grow">{order.bill_email}</span>
          <span className="muted figure">{dateTime(Date.parse(order.inserted_at))}</span>
        </div>
        <div>{order.received_at_shop ? t('orders.fields.received_at_shop') : order.full_address}</div>
        <NewAddress order={order} limits={detail.limits} />
        {order.customer_id && <CustomerSummary customerId={order.customer_id} />}
        {order.tag_ids.length > 0 && <TagBadges tagIds={order.tag_ids} />}
      </div>
      <Items order={order} shortfalls={detail.shortfalls} />
      <OrderPromotions order={order} />
      <OrderPackages order={order} />
      <Section title={t('orders.detail.payments')} action={addPayment}>
        <Totals
          charges={order}
          isVoid={phaseOf(order.status) === 'void'}
          quote={quoteOf(order)}
          taxInclusiveLines={order.tax_included ? order.items : []}
        />
        <PaymentQr order={order} />
      </Section>
      <ConversationsSection order_id={order.id} customer_id={order.customer_id} />
      <PaymentLinksSection order={order} />
      <PackingSection orderId={order.id} />
      <FulfilmentSection order={order} />
      <ShipmentSection order={order} />
      <InModule name="reconciliation">
        <CarriageSection order={order} />
      </InModule>
      <WaybillSection order={order} />
      <ChannelSection order={order} />
      <HandoverSection order={order} />
      <ReturnsSection order={order} />
      <InModule name="warranties">
        <WarrantiesSection orderId={order.id} />
      </InModule>
      <InModule name="invoices">
        <InvoicesSection orderId={order.id} />
      </InModule>
      <InModule name="crm">
        <RelatedRecords target="orders" id={order.id} customerId={order.customer_id} />
      </InModule>
      <MessagesSection orderId={order.id} />
      {order.bill_phone_number && <CallsSection key={order.id} subject={{ order_id: order.id }} />}
      <EvaluationsSection order={order} />
      <Section title={t('orders.detail.facts')}>
        <OrderFacts order={order} />
      </Section>
      <Section title={t('orders.detail.history')}>
        <History detail={detail} />
      </Section>
      {dialog && <dialog.Form order={order} onClose={() => setDialog(undefined)} />}
    </SidePanel>
  )
}
