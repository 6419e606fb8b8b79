import { Button } from '@blueprintjs/core'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Badge, DocumentNumber, StatusBadge } from '../../../ui/labels'
import { Section } from '../../../ui/Page'
import { ExportListButton } from '../../exporting/ExportButton'

const LIMITS = [20, 100, 1000]

export function History({ customerId }: { customerId: string }): ReactElement {
  const { t, amount, dateTime } = useTranslator()
  const mayOpen = useMay(Can.ManageOrders)
  const mayExport = useMay(Can.ExportOrders)
  const [step, setStep] = useState(0)
  const { data } = useRead(
    'customers.history',
    { id: customerId, limit: LIMITS[step] },
    { keepPrevious: true },
  )
  return (
    <Section
      title={t('customers.history.title')}
      action={
        mayExport &&
        Boolean(data?.documents.length) && (
          <ExportListButton
            isCompact
            list="customers.history"
            input={{ id: customerId }}
            title={t('customers.history.title')}
          />
        )
      }
    >
      {data?.documents.length === 0 && <p className="muted">{t('customers.history.empty')}</p>}
      <table className="lines" aria-label={t('customers.history.title')}>
        <thead hidden={!data?.documents.length}>
          <tr>
            <th className="figure" colSpan={4}>
              {t('customers.history.amount')}
            </th>
          </tr>
        </thead>
        <tbody>
          {data?.documents.map((document) => {
            const number = <DocumentNumber number={document.display_id} />
            const route = document.is_return ? Route.Returns : Route.Orders
            return (
              <tr key={document.id}>
                <td>{mayOpen ? <Link to={`${route}?open=${document.id}`}>{number}</Link> : number}</td>
                <td className="digits muted">{dateTime(document.inserted_at)}</td>
                <td>
                  {document.is_return && <Badge tone="plain">{t('customers.history.return')}</Badge>}{' '}
                  <StatusBadge status={document.status} />
                </td>
                <td className="figure">
                  {amount(document.is_return ? 0 - document.amount : document.amount)}
                </td>
              </tr>
            )
          })}
        </tbody>
      </table>
      {data?.has_more && step < LIMITS.length - 1 && (
        <Button variant="minimal" text={t('customers.history.more')} onClick={() => setStep(step + 1)} />
      )}
    </Section>
  )
}
