import { FormGroup } from '@blueprintjs/core'
import type { Choice } from '@shared/crm/fields'
import type { Sharing } from '@shared/crm/rights'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { ChoicePicker } from '../values/pickers'

export function SharingFields({
  value,
  onValueChange,
}: {
  value: Sharing
  onValueChange(sharing: Sharing): void
}): ReactElement {
  const { t } = useTranslator()
  const { users = [], profiles = [] } = useRead('crm.people', {}).data ?? {}
  const choices: Choice[] = [
    ...profiles.map(
      ({ id, name }): Choice => ({
        id,
        label: t('crm.sharing.profile', { name }),
        tone: 'plain',
        is_removed: false,
      }),
    ),
    ...users.map(
      ({ id, name, is_active }): Choice => ({ id, label: name, tone: 'plain', is_removed: !is_active }),
    ),
  ]
  const isUser = (id: string): boolean => users.some((user) => user.id === id)
  return (
    <>
      {(['see', 'customize'] as const).map((right) => (
        <FormGroup key={right} label={t(`crm.sharing.${right}`)} helperText={t(`crm.sharing.${right}Hint`)}>
          <ChoicePicker
            label={t(`crm.sharing.${right}`)}
            choices={choices}
            value={[...value[right].profile_ids, ...value[right].user_ids]}
            onValueChange={(ids) =>
              onValueChange({
                ...value,
                [right]: { user_ids: ids.filter(isUser), profile_ids: ids.filter((id) => !isUser(id)) },
              })
            }
          />
        </FormGroup>
      ))}
    </>
  )
}

export function ShareDialog({
  recordIds,
  sharing,
  onClose,
}: {
  recordIds: string[]
  sharing: Sharing
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { sharing } })
  return (
    <FormDialog
      title={t('crm.sharing.title')}
      form={form}
      onSave={(values) => call('crm.shareRecords', { record_ids: recordIds, ...values })}
      onClose={onClose}
    >
      <SharingFields
        value={form.watch('sharing')}
        onValueChange={(changed) => form.setValue('sharing', changed)}
      />
    </FormDialog>
  )
}
