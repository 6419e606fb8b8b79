import { NoInput } from '@core/engine/fields'
import type { Actor } from '@shared/permissions'
import type { Translator } from '@shared/translator'
import { nameColumn } from './cells'
import { gatheredList, listExport } from './list-export'

function accessText(
  { is_admin, permissions }: Pick<Actor, 'is_admin' | 'permissions'>,
  t: Translator['t'],
): string {
  return is_admin ? t('permissions.admin') : permissions.map((key) => t(`permissions.${key}`)).join(', ')
}

const people = gatheredList({
  query: 'staff.list',
  kind: 'staff',
  title: 'staff.title',
  filter: NoInput,
  async gather({ read }) {
    const staff = await read('staff.list', {})
    const named = [...(await read('staff.listProfiles', {})), ...(await read('staff.listTeams', {}))]
    const nameOf = (id: string | null): string => named.find((one) => one.id === id)?.name ?? ''
    return staff.map((person) => ({
      ...person,
      profile: nameOf(person.profile_id),
      department: nameOf(person.department_id),
      sale_group: nameOf(person.sale_group_id),
    }))
  },
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    {
      title: t('staff.status'),
      type: 'text',
      of: (row) => t(row.is_active ? 'staff.isActive' : 'staff.left'),
    },
    { title: t('staff.profile'), type: 'text', of: (row) => row.profile || t('staff.ownPermissions') },
    { title: t('staff.department'), type: 'text', of: (row) => row.department },
    { title: t('staff.saleGroup'), type: 'text', of: (row) => row.sale_group },
    { title: t('staff.mask'), type: 'code', width: 22, of: (row) => row.role },
    { title: t('staff.parts.permissions'), type: 'text', width: 80, of: (row) => accessText(row, t) },
  ],
})

const profiles = listExport({
  query: 'staff.listProfiles',
  kind: 'profiles',
  title: 'staff.tabs.profiles',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    nameColumn(t),
    { title: t('staff.mask'), type: 'code', width: 22, of: (row) => row.role },
    { title: t('staff.parts.permissions'), type: 'text', width: 80, of: (row) => accessText(row, t) },
  ],
})

export const STAFF_LISTS = [people, profiles]
