import '../returns/returns.css'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { DocumentNumber } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { WarrantyBadge } from './labels'

/** An order's warranties. Most orders have none, and then it shows nothing. */
export function WarrantiesSection({ orderId }: { orderId: string }): ReactElement | null {
  const { t } = useTranslator()
  const rows = useRead('warranties.ofOrder', { order_id: orderId }).data?.rows ?? []
  if (rows.length === 0) return null
  return (
    <Section title={t('warranties.title')}>
      {rows.map((row) => (
        <Link key={row.id} className="row return-link" to={`${Route.Warranties}?open=${row.id}`}>
          <DocumentNumber number={row.display_id} />
          <WarrantyBadge status={row.status} />
          <span className="muted grow ellipsis">{row.name}</span>
        </Link>
      ))}
    </Section>
  )
}
