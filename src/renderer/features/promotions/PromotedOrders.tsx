import type { PromotionSummary } from '@core/promotions/read'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { DocumentNumber } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { ExportListButton } from '../exporting/ExportButton'
import { orderLink } from '../orders/detail/links'

const ORDERS_SHOWN = 8

export function PromotedOrders({
  promotion: { id, name, kind },
}: {
  promotion: PromotionSummary
}): ReactElement | null {
  const { t, amount, day } = useTranslator()
  const enabled = useMay(Can.ManageOrders)
  const mayExport = useMay(Can.ExportOrders)
  const rows = useRead('promotions.orders', { id, limit: ORDERS_SHOWN }, { enabled }).data?.rows ?? []
  if (rows.length === 0) return null
  const action = mayExport && (
    <ExportListButton isCompact list="promotions.orders" input={{ id }} title={name} />
  )
  return (
    <Section title={t('promotions.latestOrders')} action={action}>
      <table className="lines">
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>
                <Link to={orderLink(row.order_id)}>
                  <DocumentNumber number={row.display_id} />
                </Link>
              </td>
              <td className="muted digits">{day(row.business_date)}</td>
              <td>{row.bill_full_name}</td>
              <td className="muted digits">{row.code}</td>
              <td className="figure">{kind !== 'gift' && amount(-row.discount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  )
}
