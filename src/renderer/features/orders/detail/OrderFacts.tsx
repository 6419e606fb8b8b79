import type { OrderView } from '@core/orders/views'
import { Id } from '@shared/fields'
import { MARKETING_TEXT_FIELDS } from '@shared/order-details'
import { isCounterSale } from '@shared/order-tags'
import { Can } from '@shared/permissions'
import type { ReactElement, ReactNode } from 'react'
import { useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { PostLabel } from '../../posts/PostLabel'
import { SourceName } from '../../sources/source'
import { MemberName } from '../../staff/members'
import { Facts } from './sections'

/** Everything that an order says beside its buyer, goods, money and parcels. */
export function OrderFacts({ order }: { order: OrderView }): ReactElement {
  const { t, money, quantity } = useTranslator()
  const { data: warehouses } = useRead('stock.listWarehouses', { with_closed: true })
  const { data: share } = useRead(
    'affiliates.ofOrder',
    { order_id: order.id },
    { enabled: useMay(Can.ViewAffiliatePrice) },
  )
  const { marketing } = order
  const post = marketing.post_id && <PostLabel id={marketing.post_id} />
  // The panel links to a conversation of the inbox, whose id tells nobody anything.
  const isOwnConversation = Id.safeParse(marketing.conversation_id).success
  const isSent = !order.received_at_shop
  const member = (id: string | null): ReactNode => id && <MemberName id={id} />
  const amount = (value: number): ReactNode => value !== 0 && money(value)
  const values = {
    note_print: order.note_print,
    note: order.note,
    source: isCounterSale(order) ? (
      t('counter.title')
    ) : (
      <SourceName source={order.source} account={order.account} />
    ),
    custom_id: order.custom_id,
    assignee_id: member(order.assignee_id),
    marketer_id: member(order.marketer_id),
    warehouse_id: warehouses?.find((warehouse) => warehouse.id === order.warehouse_id)?.name,
    weight_grams: order.weight_grams > 0 && quantity(order.weight_grams),
    box_count: order.box_count > 1 && quantity(order.box_count),
    carriage_payer: isSent && t(`orders.values.${order.carriage_payer}`),
    inspection: isSent && t(`orders.values.${order.inspection}`),
    marketplace_voucher: amount(order.marketplace_voucher),
    fee_marketplace: amount(order.fee_marketplace),
    is_livestream: marketing.is_livestream && t('orders.values.yes'),
    ads_source: marketing.ads_source,
  }
  const names = Object.keys(values) as (keyof typeof values)[]
  return (
    <Facts
      facts={[
        ...names.map((name): [string, ReactNode] => [t(`orders.fields.${name}`), values[name]]),
        [t('warehouses.affiliate.share'), amount(share?.affiliate_price ?? 0)],
        ...MARKETING_TEXT_FIELDS.filter((name) => name !== 'conversation_id' || !isOwnConversation).map(
          (name): [string, ReactNode] => [
            t(`orders.fields.${name}`),
            name === 'post_id' ? post : marketing[name],
          ],
        ),
      ]}
    />
  )
}
