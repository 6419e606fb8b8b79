import '../returns/returns.css'
import { Button } from '@blueprintjs/core'
import { phaseOf } from '@shared/order-status'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { EvaluationDialog } from './EvaluationDialog'
import { Stars } from './Stars'

/** It is offered once an order's goods have left. */
export function EvaluationsSection({
  order,
}: {
  order: { id: string; display_id: string; status: number }
}): ReactElement | null {
  const { t } = useTranslator()
  const rows = useRead('evaluations.page', { order_id: order.id }).data?.rows ?? []
  const [isAdding, setIsAdding] = useState(false)
  if (rows.length === 0 && !['out', 'back'].includes(phaseOf(order.status))) return null
  const add = (
    <Button
      size="small"
      variant="minimal"
      intent="primary"
      text={t('evaluations.add')}
      onClick={() => setIsAdding(true)}
    />
  )
  return (
    <Section title={t('evaluations.title')} action={add}>
      {rows.map((row) => (
        <Link key={row.id} className="row return-link" to={`${Route.Evaluations}?open=${row.id}`}>
          <Stars rating={row.rating} />
          <span className="muted grow ellipsis">
            {[row.comment, row.product_name].filter(Boolean).join(' · ')}
          </span>
        </Link>
      ))}
      {isAdding && <EvaluationDialog orderNumber={order.display_id} onClose={() => setIsAdding(false)} />}
    </Section>
  )
}
