import type { Station } from '@core/stations/store'
import { fieldRefusal } from '@shared/failure'
import type { ReactElement } from 'react'
import { type Control, useWatch } from 'react-hook-form'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { CheckField, CheckListField } from '../../../ui/choice-fields'
import { TextField } from '../../../ui/form'

type Rights = Pick<Station, 'name' | 'user_ids' | 'holds_confidential'>

export interface RightsValues {
  name: string
  is_for_everyone: boolean
  user_ids: string[]
  holds_confidential: boolean
}

export function valuesOf({ name, user_ids, holds_confidential }: Rights): RightsValues {
  return { name, is_for_everyone: user_ids === null, user_ids: user_ids ?? [], holds_confidential }
}

export function rightsOf({ name, is_for_everyone, user_ids, holds_confidential }: RightsValues): Rights {
  if (!is_for_everyone && user_ids.length === 0) throw fieldRefusal('user_ids', 'stations.rights.nobody')
  return { name, user_ids: is_for_everyone ? null : user_ids, holds_confidential }
}

/** What an invitation grants, and a station then has. */
export function RightsFields({ control }: { control: Control<RightsValues> }): ReactElement {
  const { t } = useTranslator()
  const [isForEveryone, chosen] = useWatch({ control, name: ['is_for_everyone', 'user_ids'] })
  const members = useRead('staff.members', {}).data ?? []
  const choices = members
    .filter(({ id, is_active }) => is_active || chosen.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }))
  return (
    <>
      <TextField
        control={control}
        name="name"
        label={t('stations.rights.name')}
        placeholder={t('stations.rights.namePlaceholder')}
        autoFocus
      />
      <CheckField control={control} name="is_for_everyone" label={t('stations.rights.everyone')} />
      {!isForEveryone && (
        <CheckListField
          control={control}
          name="user_ids"
          label={t('stations.rights.staff')}
          choices={choices}
        />
      )}
      {!isForEveryone && <p className="muted">{t('stations.rights.staffHint')}</p>}
      <CheckField control={control} name="holds_confidential" label={t('stations.rights.confidential')} />
      <p className="muted station-check-hint">{t('stations.rights.confidentialHint')}</p>
    </>
  )
}
