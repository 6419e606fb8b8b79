import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core'
import { Edit, People, Trash } from '@blueprintjs/icons'
import type { TableView } from '@core/crm/design/describe'
import { FieldType, isStored } from '@shared/crm/fields'
import { UNSHARED } from '@shared/crm/rights'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { FormDialog } from '../../../ui/FormDialog'
import { showFailure, showSuccess } from '../../../ui/toasts'
import { type RecordForm, ValueField } from '../record/RecordDialog'
import { ShareDialog } from '../record/SharingFields'
import { toGiven } from '../values/ValueInput'

interface BulkProps {
  table: TableView
  ids: string[]
  onDone(): void
}

function SetValueDialog({ table, ids, onDone }: BulkProps): ReactElement {
  const { t } = useTranslator()
  const fields = table.fields.filter(({ type, role }) => isStored(type) && type !== FieldType.Media && !role)
  const [fieldId, setFieldId] = useState(fields[0]?.id)
  const field = fields.find(({ id }) => id === fieldId)
  const form = useForm<RecordForm>({
    defaultValues: { values: Object.fromEntries(fields.map(({ id }) => [id, ''])) },
  })

  async function save({ values }: RecordForm): Promise<void> {
    if (!field) return
    const given = { [field.id]: toGiven(field, values[field.id] ?? '') }
    showSuccess(t('crm.bulk.changed', await call('crm.updateRecords', { record_ids: ids, values: given })))
  }

  return (
    <FormDialog
      title={t('crm.bulk.editTitle', { count: ids.length })}
      form={form}
      onSave={save}
      onClose={onDone}
    >
      <FormGroup label={t('crm.field.one')} labelFor="crm-bulk-field">
        <HTMLSelect
          id="crm-bulk-field"
          fill
          value={fieldId}
          options={fields.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={({ target }) => setFieldId(target.value)}
        />
      </FormGroup>
      {field && (
        <ValueField
          key={field.id}
          control={form.control}
          field={field}
          isDemanded
          hint={t('crm.bulk.emptyHint')}
        />
      )}
    </FormDialog>
  )
}

/** Each action is done to all of the records, or refused for all. */
export function BulkBar({ table, ids, onDone }: BulkProps): ReactElement {
  const { t } = useTranslator()
  const [dialog, setDialog] = useState<'edit' | 'share' | 'delete'>()
  const close = (): void => setDialog(undefined)
  const count = ids.length
  return (
    <>
      <b>{t('crm.bulk.selected', { count })}</b>
      {table.rights.modify && (
        <Button size="small" icon={<Edit />} text={t('crm.bulk.edit')} onClick={() => setDialog('edit')} />
      )}
      <Button
        size="small"
        icon={<People />}
        text={t('crm.sharing.title')}
        onClick={() => setDialog('share')}
      />
      {table.rights.delete && (
        <Button size="small" icon={<Trash />} text={t('common.delete')} onClick={() => setDialog('delete')} />
      )}
      <Button size="small" variant="minimal" text={t('crm.bulk.clear')} onClick={onDone} />
      {dialog === 'edit' && <SetValueDialog table={table} ids={ids} onDone={close} />}
      {dialog === 'share' && <ShareDialog recordIds={ids} sharing={UNSHARED} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          question={t('crm.bulk.deleteQuestion', { count })}
          action={t('common.delete')}
          onConfirm={() => call('crm.deleteRecords', { record_ids: ids }).then(onDone, showFailure)}
          onClose={close}
        />
      )}
    </>
  )
}
