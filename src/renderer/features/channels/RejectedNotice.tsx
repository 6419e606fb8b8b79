import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

/** Above the order list, where those orders are missed. */
export function RejectedNotice(): ReactElement | null {
  const { t } = useTranslator()
  const count = useRead('channels.rejected', { limit: 1 }).data?.total
  if (!count) return null
  return (
    <Link to={Route.RejectedOrders}>
      <span className="text-bad">{t('channels.card.rejected', { count })}</span>
    </Link>
  )
}
