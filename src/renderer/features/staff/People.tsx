import { Can, type Permission } from '@shared/permissions'
import type { ReactElement } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { call, type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField, CheckListField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { Badge } from '../../ui/labels'

type Person = ResultOf<'staff.list'>[number]

const SELLER: Permission[] = [Can.ManageOrders, Can.ViewCustomers, Can.UpdateCustomers]

function PersonDialog({ person, onClose }: { person: Person | undefined; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const { id, name = '', is_admin = false, is_active = true, permissions = SELLER } = person ?? {}
  const form = useForm({ defaultValues: { name, is_admin, is_active, permissions } })
  const { control } = form
  const isAdmin = useWatch({ control, name: 'is_admin' })
  // Only the permissions that some command asks for are offered.
  const choices = Object.values(Can).map((value) => ({ value, label: t(`permissions.${value}`) }))
  return (
    <FormDialog
      title={t(id ? 'staff.edit' : 'staff.add')}
      form={form}
      isWide
      onClose={onClose}
      onSave={(values) => call('staff.save', { id, ...values })}
    >
      <TextField control={control} name="name" label={t('staff.name')} autoFocus />
      {!person?.is_owner && (
        <>
          <CheckField control={control} name="is_active" label={t('staff.isActive')} />
          <CheckField control={control} name="is_admin" label={t('permissions.admin')} />
        </>
      )}
      {!isAdmin && (
        <CheckListField control={control} name="permissions" label={t('staff.role')} choices={choices} />
      )}
    </FormDialog>
  )
}

export function People(): ReactElement {
  const { t } = useTranslator()
  const { data: people } = useRead('staff.list', {})

  function access(person: Person): string {
    if (person.is_owner) return t('staff.owner')
    return person.is_admin
      ? t('permissions.admin')
      : t('staff.permissionCount', { count: person.permissions.length })
  }

  return (
    <EditableList
      title={t('staff.title')}
      hint={t('staff.hint')}
      addText={t('staff.add')}
      items={people}
      keyOf={(person) => person.id}
      dialog={(person, onClose) => <PersonDialog person={person} onClose={onClose} />}
      cells={(person) => (
        <>
          <td>
            {person.name} {!person.is_active && <Badge tone="plain">{t('staff.left')}</Badge>}
          </td>
          <td className="muted">{access(person)}</td>
        </>
      )}
    />
  )
}
