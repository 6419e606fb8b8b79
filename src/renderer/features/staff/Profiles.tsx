import { FormGroup, HTMLSelect } from '@blueprintjs/core'
import type { Profile } from '@core/staff/profiles'
import type { Permission } from '@shared/permissions'
import { type ReactElement, useId, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { CheckField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { Badge } from '../../ui/labels'
import { showFailure } from '../../ui/toasts'
import { ExportListButton } from '../exporting/ExportButton'
import { PermissionPicker } from './PermissionPicker'

interface ProfileDialogProps {
  profile: Profile | undefined
  profiles: Profile[]
  onClose(): void
}

function ProfileDialog({ profile, profiles, onClose }: ProfileDialogProps): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const startId = useId()
  const { id, name = '', is_admin = false, permissions = [] } = profile ?? {}
  const form = useForm({ defaultValues: { name, is_admin, permissions } })
  const { control } = form
  const [isAdmin, chosen] = useWatch({ control, name: ['is_admin', 'permissions'] })
  const choose = (keys: Permission[]): void => form.setValue('permissions', keys, { shouldDirty: true })
  const starts = profiles.filter((other) => !other.is_admin)
  return (
    <FormDialog
      title={t(id ? 'staff.profiles.edit' : 'staff.profiles.add')}
      form={form}
      isWide
      onClose={onClose}
      onSave={(values) => call('staff.saveProfile', { id, ...values })}
    >
      <div className="card-columns">
        <TextField control={control} name="name" label={t('staff.name')} autoFocus />
        {!id && (
          <FormGroup label={t('staff.profiles.startFrom')} labelFor={startId}>
            <HTMLSelect
              id={startId}
              fill
              options={[
                { value: '', label: t('staff.none') },
                ...starts.map((one) => ({ value: one.id, label: one.name })),
              ]}
              onChange={(event) =>
                choose(starts.find((one) => one.id === event.target.value)?.permissions ?? [])
              }
            />
          </FormGroup>
        )}
      </div>
      {user.is_admin && <CheckField control={control} name="is_admin" label={t('permissions.admin')} />}
      <div className="staff-part is-short">
        {isAdmin ? (
          <p className="muted">{t('rights.adminHasAll')}</p>
        ) : (
          <PermissionPicker value={chosen} onValueChange={choose} />
        )}
      </div>
    </FormDialog>
  )
}

export function Profiles(): ReactElement {
  const { t } = useTranslator()
  const { data: profiles } = useRead('staff.listProfiles', {})
  const { data: people = [] } = useRead('staff.list', {})
  const [removing, setRemoving] = useState<Profile>()
  const holders = ({ id }: Profile): string =>
    people.flatMap((person) => (person.is_active && person.profile_id === id ? person.name : [])).join(', ')
  return (
    <EditableList
      title={t('staff.tabs.profiles')}
      hint={t('staff.profiles.hint')}
      addText={t('staff.profiles.add')}
      action={
        <ExportListButton isCompact list="staff.listProfiles" input={{}} title={t('staff.tabs.profiles')} />
      }
      items={profiles}
      keyOf={(profile) => profile.id}
      dialog={(profile, onClose) => (
        <ProfileDialog profile={profile} profiles={profiles ?? []} onClose={onClose} />
      )}
      onRemove={(profile) => setRemoving(profile)}
      isEditable={(profile) => profile.id !== 'owner'}
      isRemovable={(profile) => !profile.is_ready_made || profile.is_changed}
      cells={(profile) => (
        <>
          <td>
            {profile.name}{' '}
            {profile.is_ready_made && (
              <Badge tone="plain">
                {t(profile.is_changed ? 'staff.profiles.changed' : 'staff.profiles.readyMade')}
              </Badge>
            )}
          </td>
          <td>
            {profile.is_admin
              ? t('permissions.admin')
              : t('staff.permissionCount', { count: profile.permissions.length })}
          </td>
          <td className="muted">{holders(profile)}</td>
        </>
      )}
    >
      {removing && (
        <Confirm
          question={t(
            removing.is_ready_made ? 'staff.profiles.resetQuestion' : 'staff.profiles.removeQuestion',
            { name: removing.name },
          )}
          action={t(removing.is_ready_made ? 'staff.profiles.reset' : 'common.remove')}
          onConfirm={() => call('staff.removeProfile', { id: removing.id }).catch(showFailure)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </EditableList>
  )
}
