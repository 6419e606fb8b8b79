import type { DisplayStatus } from '@shared/order-display'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge, StatusBadge, type Tone } from '../../ui/labels'

const TONES: Partial<Record<DisplayStatus, Tone>> = {
  draft: 'plain',
  abandoned: 'plain',
  delivered_returned: 'good',
  return_order: 'warn',
}

interface OrderStatusBadgeProps {
  status: number
  /** From `displayStatusesOf`. */
  display: DisplayStatus | null | undefined
}

export function OrderStatusBadge({ status, display }: OrderStatusBadgeProps): ReactElement {
  const { t } = useTranslator()
  if (!display) return <StatusBadge status={status} />
  return <Badge tone={TONES[display] ?? 'bad'}>{t(`returns.display.${display}`)}</Badge>
}
