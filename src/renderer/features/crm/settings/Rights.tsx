import { Checkbox, HTMLSelect } from '@blueprintjs/core'
import type { TableView } from '@core/crm/design/describe'
import type { PermissionRow } from '@core/crm/design/permissions'
import { EntryType, roleOf, TABLE_RIGHTS, type TableRight } from '@shared/crm/rights'
import type { ReactElement } from 'react'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Section } from '../../../ui/Page'
import { showFailure } from '../../../ui/toasts'
import { ExportListButton } from '../../exporting/ExportButton'

const TYPES = [EntryType.Everything, EntryType.SeeOnly, EntryType.ByRole, EntryType.Nothing] as const

function RightsRow({ tableId, row }: { tableId: string; row: PermissionRow }): ReactElement {
  const { t } = useTranslator()
  const held = TABLE_RIGHTS.filter((right) => row.rights[right])
  const subject = row.kind === 'user' ? { user_id: row.id } : { profile_id: row.id }
  const set = (entry: { type: EntryType; role: number } | null): void =>
    void call('crm.setPermission', { table_id: tableId, ...subject, entry }).catch(showFailure)
  function toggle(right: TableRight): void {
    const rights = held.includes(right)
      ? held.filter((other) => other !== right)
      : [...held, right, 'see' as const]
    set({ type: EntryType.ByRole, role: roleOf(rights) })
  }
  const followsProfile = row.profile_name
    ? t('crm.rights.ofProfile', { name: row.profile_name })
    : t('crm.rights.unset')
  const options = [
    { value: '', label: row.is_admin ? t('crm.rights.admin') : followsProfile },
    ...TYPES.filter((type) => !row.is_admin || type === EntryType.Everything || type === row.entry?.type).map(
      (type) => ({ value: String(type), label: t(`crm.rights.types.${type}`) }),
    ),
  ]
  return (
    <tr>
      <td className="ellipsis">{row.name}</td>
      <td>
        <HTMLSelect
          fill
          minimal
          aria-label={t('crm.rights.of', { name: row.name })}
          value={String(row.entry?.type ?? '')}
          options={options}
          onChange={({ target }) =>
            set(target.value ? { type: Number(target.value) as EntryType, role: roleOf(held) } : null)
          }
        />
      </td>
      {TABLE_RIGHTS.map((right) => (
        <td key={right}>
          <Checkbox
            aria-label={`${row.name}: ${t(`crm.rights.names.${right}`)}`}
            checked={row.rights[right]}
            disabled={row.is_admin}
            onChange={() => toggle(right)}
          />
        </td>
      ))}
    </tr>
  )
}

export function TableRights({ table }: { table: TableView }): ReactElement {
  const { t } = useTranslator()
  const input = { table_id: table.id }
  const rows = useRead('crm.permissions', input).data ?? []
  return (
    <Section
      title={t('crm.rights.title')}
      action={
        <ExportListButton isCompact list="crm.permissions" input={input} title={t('crm.rights.title')} />
      }
    >
      <p className="muted">{t('crm.rights.hint')}</p>
      <table className="lines crm-rights">
        {(['profile', 'user'] as const).map((kind) => (
          <tbody key={kind} className={kind === 'user' ? 'crm-people' : undefined}>
            <tr>
              <th>{t(`crm.rights.${kind}`)}</th>
              <th />
              {TABLE_RIGHTS.map((right) => (
                <th key={right}>{t(`crm.rights.names.${right}`)}</th>
              ))}
            </tr>
            {rows
              .filter((row) => row.kind === kind)
              .map((row) => (
                <RightsRow key={row.id} tableId={table.id} row={row} />
              ))}
          </tbody>
        ))}
      </table>
    </Section>
  )
}

export function FieldRights({ table }: { table: TableView }): ReactElement {
  const { t } = useTranslator()
  const rows = useRead('crm.permissions', { table_id: table.id }).data ?? []
  const profiles = rows.filter((row) => row.kind === 'profile' && !row.is_admin)
  return (
    <Section title={t('crm.settings.tabs.fieldRights')}>
      <p className="muted">{t('crm.rights.fieldsHint')}</p>
      <table className="lines crm-rights">
        <thead>
          <tr>
            <th>{t('crm.field.one')}</th>
            {profiles.map(({ id, name }) => (
              <th key={id}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.fields.map((field) => (
            <tr key={field.id}>
              <td className="ellipsis">{field.name}</td>
              {profiles.map(({ id, name, hidden_field_ids, dependent_field_ids }) => (
                <td key={id}>
                  <Checkbox
                    aria-label={`${name}: ${field.name}`}
                    checked={![...hidden_field_ids, ...dependent_field_ids].includes(field.id)}
                    disabled={field.role === 'title' || dependent_field_ids.includes(field.id)}
                    onChange={({ target }) =>
                      call('crm.setFieldPermission', {
                        table_id: table.id,
                        field_id: field.id,
                        profile_id: id,
                        see: target.checked,
                      }).catch(showFailure)
                    }
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  )
}
