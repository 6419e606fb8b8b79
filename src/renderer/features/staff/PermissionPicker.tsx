import { Checkbox, InputGroup } from '@blueprintjs/core'
import { Search } from '@blueprintjs/icons'
import { unique } from '@shared/collections'
import { PERMISSION_GROUPS, type PermissionGroup } from '@shared/permission-groups'
import { INCLUDED_IN, may, type Permission, toMask } from '@shared/permissions'
import { rankMatches, searchText } from '@shared/search'
import { type ReactElement, useState } from 'react'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'

interface PickerProps {
  value: readonly Permission[]
  onValueChange(chosen: Permission[]): void
}

function toggled(value: readonly Permission[], keys: readonly Permission[], isOn: boolean): Permission[] {
  return isOn ? unique([...value, ...keys]) : value.filter((key) => !keys.includes(key))
}

function OnePermission({
  permission,
  value,
  onValueChange,
}: PickerProps & { permission: Permission }): ReactElement {
  const { t } = useTranslator()
  const mayGive = may(useSession().user, permission)
  const wider = value.find((key) => key === INCLUDED_IN[permission])

  function hint(): string {
    if (!mayGive) return t('rights.notYours')
    if (wider) return t('rights.includedIn', { permission: t(`permissions.${wider}`) })
    return t(`rights.allows.${permission}`)
  }

  return (
    <div className="permission">
      <Checkbox
        label={t(`permissions.${permission}`)}
        checked={value.includes(permission) || wider !== undefined}
        disabled={!mayGive || wider !== undefined}
        onChange={(event) => onValueChange(toggled(value, [permission], event.target.checked))}
      />
      <small className="muted">{hint()}</small>
    </div>
  )
}

function Group({
  group,
  keys,
  ...picker
}: PickerProps & { group: PermissionGroup; keys: Permission[] }): ReactElement {
  const { t } = useTranslator()
  const { user } = useSession()
  const { value, onValueChange } = picker
  const givable = keys.filter((key) => may(user, key))
  const ticked = givable.filter((key) => value.includes(key)).length
  return (
    <fieldset className="permission-group">
      <legend>
        <Checkbox
          label={t(`rights.groups.${group}`)}
          checked={ticked > 0 && ticked === givable.length}
          indeterminate={ticked > 0 && ticked < givable.length}
          disabled={givable.length === 0}
          onChange={() => onValueChange(toggled(value, givable, ticked < givable.length))}
        />
      </legend>
      {keys.map((key) => (
        <OnePermission key={key} permission={key} {...picker} />
      ))}
    </fieldset>
  )
}

/** Every shop permission in its group, with what it allows. */
export function PermissionPicker(picker: PickerProps): ReactElement {
  const { t } = useTranslator()
  const [search, setSearch] = useState('')
  const textOf = (key: Permission): string =>
    searchText([t(`permissions.${key}`), t(`rights.allows.${key}`), key])
  const groups = (Object.keys(PERMISSION_GROUPS) as PermissionGroup[])
    .map((group) => ({ group, keys: rankMatches<Permission>(search, PERMISSION_GROUPS[group], textOf) }))
    .filter(({ keys }) => keys.length > 0)
  return (
    <div>
      <div className="permission-bar">
        <InputGroup
          leftIcon={<Search />}
          placeholder={t('rights.search')}
          aria-label={t('rights.search')}
          value={search}
          onValueChange={setSearch}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <small className="muted">{t('rights.mask', { mask: toMask(picker.value) })}</small>
      </div>
      {groups.map((found) => (
        <Group key={found.group} {...found} {...picker} />
      ))}
      {groups.length === 0 && <p className="muted">{t('common.noResults')}</p>}
    </div>
  )
}
