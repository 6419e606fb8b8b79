import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'

interface NameDialogProps {
  title: string
  name: string
  onSave(name: string): Promise<unknown>
  onClose(): void
}

export function NameDialog({ title, name, onSave, onClose }: NameDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { name } })
  return (
    <FormDialog title={title} form={form} onSave={(values) => onSave(values.name)} onClose={onClose}>
      <TextField control={form.control} name="name" label={t('crm.starters.title')} autoFocus />
    </FormDialog>
  )
}
