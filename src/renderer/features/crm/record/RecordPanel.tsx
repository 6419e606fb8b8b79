import { Button } from '@blueprintjs/core'
import { Edit, Link as LinkIcon, Lock, People, Search, ShoppingCart, Trash } from '@blueprintjs/icons'
import type { TableView } from '@core/crm/design/describe'
import { type Attachment, type Field, FieldType, type Linked } from '@shared/crm/fields'
import { crmLink, withCrmIds } from '@shared/crm/links'
import { Route } from '@shared/routes'
import { type ReactElement, type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router'
import { call, type ResultOf, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { EmptyState } from '../../../ui/EmptyState'
import { Section } from '../../../ui/Page'
import { PageLink } from '../../../ui/PageLink'
import { SidePanel } from '../../../ui/SidePanel'
import { showFailure, showSuccess } from '../../../ui/toasts'
import { orderLink } from '../../orders/detail/links'
import { AttachedFile } from '../values/files'
import { FieldButton, ValueView } from '../values/ValueView'
import { fieldForOrder } from './ordering'
import { RecordDialog } from './RecordDialog'
import { RelatedRecords } from './RelatedRecords'
import { ShareDialog } from './SharingFields'

type Detail = NonNullable<ResultOf<'crm.record'>>

function linkTo(target: string, id: string): string {
  if (target === 'orders') return orderLink(id)
  return target === 'customers' ? `${Route.Customers}?open=${id}` : crmLink(target, id)
}

/** A value in full, with its links and files to open. */
function FullValue({ field, record }: { field: Field; record: Detail }): ReactNode {
  const { t } = useTranslator()
  const [value, kept] = [record.values[field.id], record.kept[field.id]]
  if (kept) return <span className="muted">{t('crm.record.kept', { value: kept })}</span>
  if (field.type === FieldType.Button) return <FieldButton field={field} record={record} />
  if (value === undefined) return <span className="muted">{t('crm.nothing')}</span>
  if (field.type === FieldType.Media)
    return (value as Attachment[]).map((file) => <AttachedFile key={file.id} file={file} />)
  if (field.type === FieldType.Association) {
    return (value as Linked[]).map(({ id, name }) => (
      <PageLink key={id} to={linkTo(field.settings.target, id)}>
        {name || t('common.noName')}
      </PageLink>
    ))
  }
  if (field.shows !== FieldType.Url) return <ValueView field={field} value={value} />
  return (
    <button
      type="button"
      className="crm-address"
      onClick={() => call('crm.openAddress', { record_id: record.id, field_id: field.id }).catch(showFailure)}
    >
      {String(value)}
    </button>
  )
}

function Values({ table, record }: { table: TableView; record: Detail }): ReactNode {
  return table.sections.map(({ section_id, name }) => {
    const fields = table.fields.filter((field) => field.section_id === section_id && field.role !== 'title')
    return (
      fields.length > 0 && (
        <Section key={section_id} title={name}>
          <dl className="crm-values">
            {fields.map((field) => (
              <div key={field.id}>
                <dt className="muted">{field.type !== FieldType.Button && field.name}</dt>
                <dd>
                  <FullValue field={field} record={record} />
                </dd>
              </div>
            ))}
          </dl>
        </Section>
      )
    )
  })
}

export function RecordPanel({
  table,
  id,
  onClose,
}: {
  table: TableView
  id: string
  onClose(): void
}): ReactElement {
  const { t, dateTime } = useTranslator()
  const navigate = useNavigate()
  const { data, isError } = useRead('crm.record', { record_id: id }, { quiet: true })
  const record = isError || (data && data.table_id !== table.id) ? null : data
  const [dialog, setDialog] = useState<'edit' | 'share' | 'delete'>()
  const close = (): void => setDialog(undefined)

  async function copyLink(): Promise<void> {
    await navigator.clipboard.writeText(crmLink(table.id, id))
    showSuccess(t('crm.record.linkCopied'))
  }

  const heading = (
    <>
      <h2 className="crm-heading ellipsis">{record?.title}</h2>
      {record?.is_limited && <Lock className="muted" title={t('crm.sharing.limited')} />}
    </>
  )
  const footer = record && (
    <div className="row grow">
      {record.rights.delete && (
        <Button
          variant="minimal"
          icon={<Trash />}
          aria-label={t('common.delete')}
          title={t('common.delete')}
          onClick={() => setDialog('delete')}
        />
      )}
      <Button
        variant="minimal"
        icon={<LinkIcon />}
        aria-label={t('crm.record.copyLink')}
        title={t('crm.record.copyLink')}
        onClick={() => copyLink().catch(showFailure)}
      />
      <span className="grow" />
      {fieldForOrder(table, record) && (
        <Button
          icon={<ShoppingCart />}
          text={t('crm.record.makeOrder')}
          onClick={() => navigate(withCrmIds(Route.CrmOrder, table.id, id))}
        />
      )}
      {record.rights.customize && (
        <Button icon={<People />} text={t('crm.sharing.title')} onClick={() => setDialog('share')} />
      )}
      {record.rights.modify && (
        <Button intent="primary" icon={<Edit />} text={t('common.edit')} onClick={() => setDialog('edit')} />
      )}
    </div>
  )
  return (
    <SidePanel label={t('crm.record.one')} heading={heading} footer={footer} onClose={onClose}>
      {record === null && <EmptyState icon={<Search />} title={t('crm.errors.noRecord')} />}
      {record && (
        <>
          <Values table={table} record={record} />
          <RelatedRecords target={table.id} id={id} />
          <p className="muted crm-byline">
            {t('crm.record.byline', {
              creator: record.creator_name,
              editor: record.editor_name,
              at: dateTime(record.updated_at),
            })}
          </p>
          {dialog === 'edit' && <RecordDialog table={table} record={record} onClose={close} />}
          {dialog === 'share' && <ShareDialog recordIds={[id]} sharing={record.sharing} onClose={close} />}
          {dialog === 'delete' && (
            <Confirm
              question={t('crm.record.deleteQuestion', { name: record.title })}
              action={t('common.delete')}
              onConfirm={() => call('crm.deleteRecords', { record_ids: [id] }).then(onClose, showFailure)}
              onClose={close}
            />
          )}
        </>
      )}
    </SidePanel>
  )
}
