import type { CustomerLevel } from '@core/customers/tables'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { SelectField } from '../../../ui/choice-fields'
import { EditableList } from '../../../ui/EditableList'
import { FormDialog } from '../../../ui/FormDialog'
import { TextField } from '../../../ui/form'
import { showFailure } from '../../../ui/toasts'
import { ExportListButton } from '../../exporting/ExportButton'

interface LevelDialogProps {
  level: CustomerLevel | undefined
  levels: readonly CustomerLevel[]
  onClose(): void
}

function LevelDialog({ level, levels, onClose }: LevelDialogProps): ReactElement {
  const { t } = useTranslator()
  const position = level ? levels.findIndex(({ id }) => id === level.id) : levels.length
  const form = useForm({ defaultValues: { name: level?.name ?? '', position } })
  const places = [
    t('customers.levels.lowest'),
    ...levels.filter(({ id }) => id !== level?.id).map(({ name }) => t('customers.levels.above', { name })),
  ]
  return (
    <FormDialog
      title={t(level ? 'customers.levels.edit' : 'customers.levels.add')}
      form={form}
      onClose={onClose}
      onSave={(values) => call('customers.saveLevel', { id: level?.id, ...values })}
    >
      <TextField control={form.control} name="name" label={t('customers.levels.name')} autoFocus />
      {places.length > 1 && (
        <SelectField
          control={form.control}
          name="position"
          label={t('customers.levels.rank')}
          choices={places.map((label, value) => ({ value, label }))}
        />
      )}
    </FormDialog>
  )
}

export function LevelSettings(): ReactElement {
  const { t } = useTranslator()
  const { data: levels = [] } = useRead('customers.levels', {})
  const [removing, setRemoving] = useState<CustomerLevel>()
  return (
    <EditableList
      title={t('customers.levels.title')}
      action={
        <ExportListButton isCompact list="customers.levels" input={{}} title={t('customers.levels.title')} />
      }
      hint={t('customers.levels.hint')}
      addText={t('customers.levels.add')}
      items={levels}
      keyOf={(level) => level.id}
      dialog={(level, onClose) => <LevelDialog level={level} levels={levels} onClose={onClose} />}
      onRemove={(level) => setRemoving(level)}
      cells={(level) => <td>{level.name}</td>}
    >
      {removing && (
        <Confirm
          question={t('customers.levels.removeQuestion', { name: removing.name })}
          action={t('common.remove')}
          onConfirm={() => call('customers.removeLevel', { id: removing.id }).catch(showFailure)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </EditableList>
  )
}
