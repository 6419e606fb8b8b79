import type { OrderView } from '@core/orders/views'
import { HandoverStatus } from '@shared/handover'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { PageLink } from '../../ui/PageLink'

const TONES: Record<HandoverStatus, Tone> = {
  [HandoverStatus.Waiting]: 'accent',
  [HandoverStatus.Shipping]: 'moving',
  [HandoverStatus.Completed]: 'good',
  [HandoverStatus.Canceled]: 'bad',
}

export function handoverLink(id: string): string {
  return `${Route.Handovers}?open=${id}`
}

export function HandoverBadge({ status }: { status: HandoverStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{useTranslator().t(`handover.statuses.${status}`)}</Badge>
}

/** In an order's panel. */
export function HandoverSection({ order }: { order: OrderView }): ReactElement | null {
  const { t, dateTime } = useTranslator()
  const { data: handovers = [] } = useRead('handovers.ofOrder', { order_id: order.id })
  if (handovers.length === 0) return null
  return (
    <Section title={t('handover.sheet')}>
      {handovers.map(({ id, display_id, status, handed_at, driver_name, driver_phone }) => (
        <div key={id} className="row">
          <PageLink className="digits" to={handoverLink(id)}>
            {display_id}
          </PageLink>
          <HandoverBadge status={status} />
          <span className="muted ellipsis">
            {[handed_at && dateTime(handed_at), driver_name, driver_phone].filter(Boolean).join(' · ')}
          </span>
        </div>
      ))}
    </Section>
  )
}
