import { Media } from '@blueprintjs/icons'
import { labelHue, SMALL_IMAGE_SIDE } from '@shared/display'
import { splitNumber } from '@shared/document-number'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { type CSSProperties, type ReactElement, type ReactNode, useState } from 'react'
import { imageUrl } from '../app/api'
import { useTranslator } from '../app/translator'

export type Tone = 'plain' | 'accent' | 'moving' | 'good' | 'warn' | 'bad'

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  return <span className={`badge tone-${tone}`}>{children}</span>
}

const STATUS_TONES: Record<number, Tone> = {
  [OrderStatus.Restocking]: 'warn',
  [OrderStatus.Ordered]: 'warn',
  [OrderStatus.Confirmed]: 'accent',
  [OrderStatus.AwaitingPrint]: 'accent',
  [OrderStatus.Printed]: 'accent',
  [OrderStatus.Packing]: 'accent',
  [OrderStatus.AwaitingPickup]: 'moving',
  [OrderStatus.Shipped]: 'moving',
  [OrderStatus.Delivered]: 'good',
  [OrderStatus.MoneyCollected]: 'good',
  [OrderStatus.Returning]: 'warn',
  [OrderStatus.Canceled]: 'bad',
}

export function StatusBadge({ status }: { status: number }): ReactElement {
  const tone = STATUS_TONES[status] ?? (phaseOf(status) === 'back' ? 'bad' : 'plain')
  return <Badge tone={tone}>{useTranslator().status(status)}</Badge>
}

/** A document's eleven digits, with the counter that people say stressed. */
export function DocumentNumber({ number }: { number: string }): ReactElement {
  const { prefix, counter } = splitNumber(number)
  return (
    <span className="document-number">
      {prefix}
      <b>{counter}</b>
    </span>
  )
}

export function VariationLabel({ name }: { name: string }): ReactElement | null {
  if (!name) return null
  return (
    <span className="badge variation-label" style={{ '--hue': labelHue(name) } as CSSProperties}>
      {name}
    </span>
  )
}

export function Phone({ number }: { number: string }): ReactElement {
  const { t } = useTranslator()
  return number ? (
    <span className="digits">{number}</span>
  ) : (
    <span className="muted">{t('common.noPhone')}</span>
  )
}

/** Null stands for a user who is no longer there. */
export function UserName({ name }: { name: string | null }): ReactElement {
  const { t } = useTranslator()
  return name === null ? <span className="muted">{t('common.userNotExisting')}</span> : <span>{name}</span>
}

/** A product's picture, or a placeholder if it has none or it fails to load. */
export function ProductImage({ imageId, size }: { imageId: string | null; size: number }): ReactElement {
  const [brokenId, setBrokenId] = useState<string>()
  return (
    <span className="product-image" style={{ width: size, height: size }}>
      {imageId && imageId !== brokenId ? (
        <img
          src={imageUrl(imageId) + (size * devicePixelRatio <= SMALL_IMAGE_SIDE ? '?small' : '')}
          alt=""
          onError={() => setBrokenId(imageId)}
        />
      ) : (
        <Media size={Math.round(size / 2)} />
      )}
    </span>
  )
}
