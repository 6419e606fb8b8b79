import { Button, Checkbox, Switch } from '@blueprintjs/core'
import { WAREHOUSE_GROUPS, type WarehouseGroup } from '@shared/permission-groups'
import { may, type Permission } from '@shared/permissions'
import {
  WAREHOUSE_DEPENDENCIES,
  WAREHOUSE_PERMISSIONS,
  type WarehousePermission,
  type WarehouseRights,
} from '@shared/warehouse-permissions'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

interface KeysProps {
  /** The person's shop permissions, on which the warehouse's keys depend. */
  permissions: Permission[]
  listed: WarehousePermission[]
  onChange(listed: WarehousePermission[] | undefined): void
}

function Keys({ permissions, listed, onChange }: KeysProps): ReactElement {
  const { t } = useTranslator()

  function lackedFor(key: WarehousePermission): Permission | undefined {
    const dependency = WAREHOUSE_DEPENDENCIES[key]
    if (dependency === 'member') return undefined
    return may({ id: '', name: '', is_admin: false, permissions }, dependency) ? undefined : dependency
  }

  return (
    <div className="warehouse-keys">
      {(Object.keys(WAREHOUSE_GROUPS) as WarehouseGroup[]).map((group) => {
        const keys: readonly WarehousePermission[] = WAREHOUSE_GROUPS[group]
        const lacked = keys.map(lackedFor).find(Boolean)
        return (
          <div key={group}>
            <b>{t(`rights.warehouseGroups.${group}`)}</b>
            {keys.map((key) => (
              <Checkbox
                key={key}
                label={t(`permissions.${key}`)}
                checked={listed.includes(key)}
                disabled={lackedFor(key) !== undefined}
                onChange={(event) =>
                  onChange(event.target.checked ? [...listed, key] : listed.filter((other) => other !== key))
                }
              />
            ))}
            {lacked && (
              <small className="muted">
                {t('rights.dependsOn', { permission: t(`permissions.${lacked}`) })}
              </small>
            )}
          </div>
        )
      })}
    </div>
  )
}

function OneWarehouse({
  name,
  listed,
  ...keys
}: Omit<KeysProps, 'listed'> & { name: string; listed?: WarehousePermission[] }): ReactElement {
  const { t } = useTranslator()
  const { onChange } = keys
  const limitedText = listed?.length ? t('rights.ticked', { count: listed.length }) : t('rights.hidden')
  return (
    <fieldset className="warehouse-rights" aria-label={name}>
      <header>
        <b>{name}</b>
        <span className="muted">{listed ? limitedText : t('rights.unlimited')}</span>
        {listed && (
          <Button
            size="small"
            variant="minimal"
            text={t(listed.length > 0 ? 'rights.tickNone' : 'rights.tickAll')}
            onClick={() => onChange(listed.length > 0 ? [] : WAREHOUSE_PERMISSIONS)}
          />
        )}
        <Switch
          label={t('rights.limit')}
          checked={listed !== undefined}
          onChange={() => onChange(listed ? undefined : [])}
        />
      </header>
      {listed && <Keys listed={listed} {...keys} />}
    </fieldset>
  )
}

interface WarehousePickerProps {
  permissions: Permission[]
  value: WarehouseRights
  onValueChange(rights: WarehouseRights): void
}

export function WarehousePicker({ permissions, value, onValueChange }: WarehousePickerProps): ReactElement {
  const { t } = useTranslator()
  const { data: warehouses = [] } = useRead('stock.listWarehouses', { with_closed: true })

  function change(id: string, listed: WarehousePermission[] | undefined): void {
    const { [id]: _earlier, ...others } = value
    onValueChange(listed ? { ...value, [id]: listed } : others)
  }

  return (
    <>
      <p className="muted">{t('rights.warehouseHint')}</p>
      {warehouses.map(({ id, name }) => (
        <OneWarehouse
          key={id}
          name={name}
          permissions={permissions}
          listed={value[id]}
          onChange={(listed) => change(id, listed)}
        />
      ))}
    </>
  )
}
