import type { ReactElement } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import type { Choice } from '../../ui/choice-fields'
import { UserName } from '../../ui/labels'

export type Member = ResultOf<'staff.members'>[number]

export function useMembers(): Member[] | undefined {
  return useRead('staff.members', {}).data
}

export function memberNames(members: readonly Member[] | undefined, ids: readonly string[]): string {
  return (members ?? []).flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ')
}

export function MemberName({ id }: { id: string }): ReactElement | undefined {
  const members = useMembers()
  return members && <UserName name={members.find((member) => member.id === id)?.name ?? null} />
}

/** Nobody, those who may be chosen, and whoever is chosen already, even if they have left. */
export function useMemberChoices(
  need: 'takes_orders' | 'is_active',
  chosenId: string | null,
  warehouseId = '',
): Choice<string | null>[] {
  const { t } = useTranslator()
  const offered = (useMembers() ?? []).filter(
    (member) =>
      (member[need] && !member.barred_warehouse_ids.includes(warehouseId)) || member.id === chosenId,
  )
  return [
    { value: null, label: t('staff.nobody') },
    ...offered.map(({ id, name }) => ({ value: id, label: name })),
  ]
}
