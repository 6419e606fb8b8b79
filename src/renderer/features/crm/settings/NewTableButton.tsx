import { Button } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import { TABLE_TEMPLATES, type TableTemplate } from '@shared/crm/settings'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { SelectField } from '../../../ui/choice-fields'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'

interface NewTableProps {
  onMade(id: string): void
}

function NewTableDialog({ onMade, onClose }: NewTableProps & { onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm<{ name: string; template: TableTemplate }>({
    defaultValues: { name: '', template: 'blank' },
  })
  const choices = TABLE_TEMPLATES.map((value) => ({ value, label: t(`crm.settings.templates.${value}`) }))
  return (
    <FormDialog
      title={t('crm.settings.newTable')}
      form={form}
      onSave={async (values) => onMade((await call('crm.createTable', values)).id)}
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t('crm.settings.tableName')} autoFocus />
      <SelectField
        control={form.control}
        name="template"
        label={t('crm.settings.template')}
        choices={choices}
      />
    </FormDialog>
  )
}

export function NewTableButton({ onMade }: NewTableProps): ReactElement {
  const { t } = useTranslator()
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <Button
        intent="primary"
        icon={<Plus />}
        text={t('crm.settings.newTable')}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <NewTableDialog onMade={onMade} onClose={() => setIsOpen(false)} />}
    </>
  )
}
