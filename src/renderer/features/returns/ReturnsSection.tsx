import type { OrderView } from '@core/orders/views'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

export function ReturnsSection({ order }: { order: OrderView }): ReactElement | null {
  const { t } = useTranslator()
  return order.return_fee > 0 ? <p>{t('returns.display.returned_with_fee')}</p> : null
}
