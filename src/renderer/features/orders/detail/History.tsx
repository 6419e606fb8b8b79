import type { FieldChange } from '@core/orders/edits'
import { unique } from '@shared/collections'
import { isCounterSale } from '@shared/order-tags'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { StatusBadge, UserName } from '../../../ui/labels'
import { useSourceTree } from '../../sources/source-tree'
import { changeText } from './change-text'
import type { OrderDetail } from './sections'

export function lastEventId({ history, payments, edits }: OrderDetail): string {
  return [...history, ...payments, ...edits].reduce((last, { id }) => (id > last ? id : last), '')
}

/** Who changed what, newest first: statuses, money and edits. With `after`, only what came after that event. */
export function History({ detail, after = '' }: { detail: OrderDetail; after?: string }): ReactElement {
  const translator = useTranslator()
  const { t, dateTime, money } = translator
  const sources = useSourceTree()

  /** A source and its account have one name between them. */
  function withNamedOrigin(changes: FieldChange[]): FieldChange[] {
    const [source, account] = ['source', 'account'].map((field) => changes.find((one) => one.field === field))
    if (!source && !account) return changes
    const name = (side: 'from' | 'to'): string =>
      sources.labelOf({
        source: source ? (source[side] as number | null) : detail.order.source,
        account: String(account?.[side] ?? ''),
      })
    const others = changes.filter((change) => change !== source && change !== account)
    return [...others, { field: 'source', from: name('from'), to: name('to') }]
  }

  const moves = detail.history.map((change) => ({
    ...change,
    what: (
      <>
        <StatusBadge status={change.to_status} /> {change.reason}
      </>
    ),
  }))
  const payments = detail.payments.map(({ kind, method, amount, ...entry }) => {
    const wasMoved = detail.edits.some((edit) => edit.is_regrouping && edit.at === entry.at)
    const ownKind = amount < 0 && kind === 'payment' ? 'refund' : kind
    const isAtCounter = ownKind === 'payment' && isCounterSale(detail.order)
    const unmoved = isAtCounter ? 'counter' : ownKind
    const reason = wasMoved ? 'moved' : unmoved
    const parts = [t(`orders.detail.kinds.${reason}`), money(amount), method && t(`orders.methods.${method}`)]
    return { ...entry, what: parts.filter(Boolean).join(' · ') }
  })
  const edits = detail.edits
    .filter((edit) => edit.changes.length > 0)
    .map((edit) => {
      const lines = unique(withNamedOrigin(edit.changes).map((change) => changeText(change, translator)))
      return { ...edit, what: lines.map((line) => <div key={line}>{line}</div>) }
    })
  const events = [...moves, ...payments, ...edits]
    .filter(({ id }) => id > after)
    .sort((a, b) => (a.id < b.id ? 1 : -1))
  return (
    <ol className="history">
      {events.map((event) => (
        <li key={event.id}>
          <span className="muted digits">{dateTime(event.at)}</span>
          <div className="grow">{event.what}</div>
          <span className="muted">
            <UserName name={event.user_name} />
          </span>
        </li>
      ))}
    </ol>
  )
}
