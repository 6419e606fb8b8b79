import { associationsTo } from './ordering'
import '../crm.css'
import { Button } from '@blueprintjs/core'
import type { TableView } from '@core/crm/design/describe'
import type { RelatedGroup } from '@core/crm/records/queries'
import { FieldType } from '@shared/crm/fields'
import { crmLink } from '@shared/crm/links'
import { type ReactElement, type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Section } from '../../../ui/Page'
import { showLinked } from '../list/view-state'
import { ValueView } from '../values/ValueView'
import { RecordDialog } from './RecordDialog'

/** What a line tells of a record beside its title: the first field of each. */
const GLANCED = [FieldType.Status, FieldType.Amount, FieldType.DateTime]

interface RelatedProps {
  /** `customers`, `orders` or a table. */
  target: string
  id: string
  /** An order's buyer, whom a record made from the order is linked with too. */
  customerId?: string | null
}

function Group({
  table,
  group,
  title,
  id,
  customerId,
}: RelatedProps & { table: TableView; group: RelatedGroup; title: string }): ReactElement {
  const { t } = useTranslator()
  const [isAdding, setIsAdding] = useState(false)
  const glanced = GLANCED.flatMap((type) => table.fields.find((field) => field.type === type) ?? [])
  const [ofCustomer] = associationsTo('customers', table)
  const given = { ...(ofCustomer && customerId && { [ofCustomer.id]: [customerId] }), [group.field_id]: [id] }
  const add = table.rights.create && (
    <Button
      size="small"
      variant="minimal"
      intent="primary"
      text={t('crm.record.addShort')}
      aria-label={t('crm.record.addTo', { table: title })}
      onClick={() => setIsAdding(true)}
    />
  )
  return (
    <Section title={title} action={add}>
      {group.rows.map((row) => (
        <Link key={row.id} className="row crm-related" to={crmLink(table.id, row.id)}>
          <span className="grow ellipsis">{row.title}</span>
          {glanced.map((field) => (
            <ValueView key={field.id} field={field} value={row.values[field.id]} />
          ))}
        </Link>
      ))}
      {group.total === 0 && <span className="muted">{t('crm.record.noneLinked')}</span>}
      {group.total > group.rows.length && (
        <Link to={crmLink(table.id)} onClick={() => showLinked(table.id, group.field_id, id)}>
          {t('crm.record.allLinked', { total: group.total })}
        </Link>
      )}
      {isAdding && <RecordDialog table={table} given={given} onClose={() => setIsAdding(false)} />}
    </Section>
  )
}

/** The records that link to a customer, an order or another record, by table. With no such table it shows nothing. */
export function RelatedRecords(props: RelatedProps): ReactNode {
  const groups = useRead('crm.related', { target: props.target, id: props.id }).data ?? []
  const tables = useRead('crm.tables', {}, { enabled: groups.length > 0 }).data ?? []
  return groups.map((group) => {
    const table = tables.find(({ id }) => id === group.table_id)
    if (!table || (group.total === 0 && !table.rights.create)) return null
    const isOneOfSeveral = groups.some((other) => other !== group && other.table_id === table.id)
    const via = table.fields.find(({ id }) => id === group.field_id)?.name
    return (
      <Group
        key={group.field_id}
        {...props}
        table={table}
        group={group}
        title={isOneOfSeveral ? `${table.name} · ${via}` : table.name}
      />
    )
  })
}
