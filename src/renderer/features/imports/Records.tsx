import { Button } from '@blueprintjs/core'
import type { NamedRecord } from '@core/import-log/records'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, DocumentNumber } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { PageLink } from '../../ui/PageLink'

const PER_STEP = 100

const PAGES: Partial<Record<NamedRecord['type'], string>> = {
  orders: Route.Orders,
  returns: Route.Returns,
  products: Route.Products,
  variations: Route.Variations,
  customers: Route.Customers,
  lots: Route.Lots,
}

export function RecordCells({ record: { type, id, number, name } }: { record: NamedRecord }): ReactElement {
  const { t } = useTranslator()
  const page = PAGES[type]
  const label = (
    <>
      {number && <DocumentNumber number={number} />} {name}
    </>
  )
  return (
    <>
      <td className="muted">{t(`importLog.types.${type}`)}</td>
      <td className="import-name ellipsis">
        {page ? <PageLink to={`${page}?open=${id}`}>{label}</PageLink> : label}
      </td>
    </>
  )
}

function RecordRows({ import_id, offset }: { import_id: string; offset: number }): ReactElement[] {
  const { t } = useTranslator()
  const { data } = useRead('importLog.records', { import_id, offset, limit: PER_STEP })
  return (data?.rows ?? []).map((record) => (
    <tr key={record.id}>
      <RecordCells record={record} />
      <td className="figure">
        <Badge tone={record.is_new ? 'good' : 'accent'}>
          {t(`imports.verdicts.${record.is_new ? 'created' : 'updated'}`)}
        </Badge>
      </td>
    </tr>
  ))
}

/** What an import made and changed, a hundred at a time. */
export function Records({ import_id }: { import_id: string }): ReactElement | null {
  const { t } = useTranslator()
  const [offsets, setOffsets] = useState([0])
  const total = useRead('importLog.records', { import_id, offset: 0, limit: PER_STEP }).data?.total
  if (!total) return null
  const shown = offsets.length * PER_STEP
  return (
    <Section title={t('importLog.records')}>
      <table className="lines import-records">
        <tbody>
          {offsets.map((offset) => (
            <RecordRows key={offset} import_id={import_id} offset={offset} />
          ))}
        </tbody>
      </table>
      {total > shown && (
        <Button
          variant="minimal"
          text={t('importLog.moreRecords')}
          onClick={() => setOffsets([...offsets, shown])}
        />
      )}
    </Section>
  )
}
