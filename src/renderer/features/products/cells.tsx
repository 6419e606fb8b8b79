import type { MovementRow } from '@core/inventory/history'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { DocumentNumber, ProductImage } from '../../ui/labels'

export function PicturedName({ imageId, name }: { imageId: string | null; name: string }): ReactElement {
  return (
    <span className="row" title={name}>
      <ProductImage imageId={imageId} size={26} />
      <span className="ellipsis">{name}</span>
    </span>
  )
}

export function StockFigure({ value }: { value: number }): ReactElement {
  const { quantity } = useTranslator()
  if (value < 0) return <b className="text-bad">{quantity(value)}</b>
  return <span className={value === 0 ? 'muted' : undefined}>{quantity(value)}</span>
}

/** A rise or a fall, with its sign; nothing for neither. */
export function Change({ value }: { value: number }): ReactElement | null {
  const { quantity } = useTranslator()
  if (value === 0) return null
  return (
    <b className={value > 0 ? 'stock-rise' : undefined}>
      {value > 0 ? '+' : '−'}
      {quantity(Math.abs(value))}
    </b>
  )
}

export function MovementReason({ movement }: { movement: MovementRow }): ReactElement {
  const { t, status } = useTranslator()
  const { document_kind: kind, document_status, note } = movement
  const title = t(`products.history.reasons.${kind}`)
  // The arrow says that this is the status the order took then, not the one it has now.
  const move = kind === 'order' && document_status !== null ? ` → ${status(document_status)}` : ''
  const detail = move + (note && ` · ${note}`)
  return (
    <span title={title + detail}>
      {title}
      <span className="muted">{detail}</span>
    </span>
  )
}

export function MovementDocument({ movement }: { movement: MovementRow }): ReactElement | null {
  const mayOpen = useMay(Can.ManageOrders)
  if (!movement.document_number) return null
  const number = <DocumentNumber number={movement.document_number} />
  if (!movement.order_id || !mayOpen) return number
  return (
    <Link className="document-link" to={`${Route.Orders}?open=${movement.order_id}`}>
      {number}
    </Link>
  )
}
