import { Button } from '@blueprintjs/core'
import { WarningSign } from '@blueprintjs/icons'
import { isKnownStatus, phaseOf } from '@shared/order-status'
import type { ReactElement, ReactNode } from 'react'
import type { ResultOf } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Badge, ProductImage, StatusBadge, UserName, VariationLabel } from '../../../ui/labels'
import { useAction } from '../../../ui/use-action'

export type OrderDetail = ResultOf<'orders.detail'>

/** Labelled values; those that are empty are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}

export function Notices({ order }: Pick<OrderDetail, 'order'>): ReactElement {
  const { t } = useTranslator()
  const markUnpacked = useAction('orders.markUnpacked')
  return (
    <>
      {order.needs_unpacking && (
        <div className="notice tone-bad">
          <WarningSign />
          <span className="grow">{t('orders.detail.unpack')}</span>
          <Button
            text={t('orders.detail.unpacked')}
            onClick={() => markUnpacked.run({ order_id: order.id })}
          />
        </div>
      )}
      {order.is_history && <div className="notice tone-plain">{t('orders.detail.isHistory')}</div>}
      {!isKnownStatus(order.status) && (
        <div className="notice tone-warn">{t('orders.detail.unknownStatus')}</div>
      )}
    </>
  )
}

export function Items({ order, sellable }: Pick<OrderDetail, 'order' | 'sellable'>): ReactElement {
  const { t, amount, quantity } = useTranslator()
  const isWaiting = phaseOf(order.status) === 'open' && !order.is_history
  return (
    <table className="lines">
      <thead>
        <tr>
          <th>{t('common.product')}</th>
          <th className="figure">{t('common.quantity')}</th>
          <th className="figure">{t('common.price')}</th>
          <th className="figure">{t('orders.detail.lineTotal')}</th>
        </tr>
      </thead>
      <tbody>
        {order.items.map((item) => {
          const shortfall = isWaiting ? -(sellable[item.variation_id] ?? 0) : 0
          return (
            <tr key={item.id}>
              <td>
                <div className="row">
                  <ProductImage imageId={item.image_id} size={36} />
                  <div className="line-name">
                    {item.name} <VariationLabel name={item.variation_name} />
                    <div className="muted">
                      {item.code}{' '}
                      {shortfall > 0 && (
                        <Badge tone="warn">{t('orders.detail.shortBy', { quantity: shortfall })}</Badge>
                      )}
                      {item.returned_quantity > 0 && (
                        <Badge tone="bad">
                          {t('orders.detail.returnedPieces', { quantity: item.returned_quantity })}
                        </Badge>
                      )}
                    </div>
                  </div>
                </div>
              </td>
              <td className="figure">{quantity(item.quantity)}</td>
              <td className="figure">{amount(item.price)}</td>
              <td className="figure">
                {amount(item.total)}
                {item.line_discount > 0 && <div className="muted">{amount(-item.line_discount)}</div>}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

/** Changes of status and movements of money, newest first. */
export function History({ history, payments }: Pick<OrderDetail, 'history' | 'payments'>): ReactElement {
  const { t, dateTime, money } = useTranslator()
  const moves = history.map((change) => ({
    ...change,
    what: (
      <>
        <StatusBadge status={change.to_status} /> {change.reason}
      </>
    ),
  }))
  const moneyMoves = payments.map(({ kind, method, amount, ...entry }) => {
    const reason = t(`orders.detail.kinds.${amount < 0 && kind === 'payment' ? 'refund' : kind}`)
    return {
      ...entry,
      what: [reason, money(amount), method && t(`orders.methods.${method}`)].filter(Boolean).join(' · '),
    }
  })
  const events = [...moves, ...moneyMoves].sort((a, b) => (a.id < b.id ? 1 : -1))
  return (
    <ol className="history">
      {events.map((event) => (
        <li key={event.id}>
          <span className="muted digits">{dateTime(event.at)}</span>
          <span className="grow">{event.what}</span>
          <span className="muted">
            <UserName name={event.user_name} />
          </span>
        </li>
      ))}
    </ol>
  )
}
