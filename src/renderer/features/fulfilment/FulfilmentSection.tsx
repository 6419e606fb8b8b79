import './fulfilment.css'
import { Button } from '@blueprintjs/core'
import type { Fulfilment } from '@core/fulfilment/tables'
import type { OrderView } from '@core/orders/views'
import { isDropped, isInWarehouse, noteOf } from '@shared/fulfilment'
import { phaseOf } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'
import { Facts } from '../orders/detail/sections'
import { SendButton, usePartnerAccounts } from './SendButton'
import { StateBadge } from './StateBadge'

function Sending({ row }: { row: Fulfilment }): ReactElement {
  const { t, money, dateTime } = useTranslator()
  const maySend = useMay(Can.SendToCarriers)
  const recall = useAction('fulfilment.recall')
  const dismiss = useAction('fulfilment.dismiss')
  const [isAsking, setIsAsking] = useState(false)
  const { id, order_id, state, problem, expected_fee, fee } = row
  return (
    <div className="fulfilment">
      <div className="row">
        <b className="ellipsis">{row.account_name}</b>
        <StateBadge row={row} />
        <span className="muted digits grow">{dateTime(row.at)}</span>
        {maySend && isInWarehouse(state) && !row.is_recalled && (
          <Button size="small" text={t('partners.recall')} onClick={() => setIsAsking(true)} />
        )}
      </div>
      {problem && (
        <div className="fulfilment-problem notice tone-bad" role="alert">
          <span className="grow">{noteOf(row, t)}</span>
          {maySend && (
            <Button size="small" text={t('partners.dismiss')} onClick={() => dismiss.run({ order_id, id })} />
          )}
        </div>
      )}
      <Facts
        facts={[
          [t('partners.columns.service'), row.service_type],
          [t('partners.columns.reference'), row.reference],
          [t('partners.columns.expectedFee'), expected_fee !== null && money(expected_fee)],
          [t('partners.columns.fee'), fee !== null && money(fee)],
          [t('partners.columns.note'), !problem && row.note],
        ]}
      />
      {isAsking && (
        <Confirm
          question={t('partners.recallQuestion')}
          action={t('partners.recall')}
          onConfirm={() => recall.run({ order_id, id })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  )
}

export function FulfilmentSection({ order }: { order: OrderView }): ReactElement | null {
  const { t } = useTranslator()
  const { data: rows = [] } = useRead('fulfilment.ofOrder', { order_id: order.id })
  const { data: warehouses } = useRead('stock.listWarehouses', { with_closed: true })
  const hasAccounts = usePartnerAccounts().length > 0
  const isFree = rows.every(({ state }) => isDropped(state)) && phaseOf(order.status) === 'open'
  const canSend = hasAccounts && isFree && !order.received_at_shop
  if (rows.length === 0 && !canSend) return null
  const send = canSend && (
    <SendButton
      orderIds={[order.id]}
      partnerId={warehouses?.find(({ id }) => id === order.warehouse_id)?.ffm_id ?? order.partner_id}
      size="small"
      variant="minimal"
      intent="primary"
      text={t('partners.send')}
    />
  )
  return (
    <Section title={t('partners.section')} action={send}>
      {rows.map((row) => (
        <Sending key={row.id} row={row} />
      ))}
    </Section>
  )
}
