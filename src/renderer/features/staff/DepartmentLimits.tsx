import { type DepartmentLimits, LIMITED_LISTS, type LimitedList } from '@shared/departments'
import type { Translator } from '@shared/translator'
import type { ReactElement } from 'react'
import { type Control, useWatch } from 'react-hook-form'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { CheckField, CheckListField, type Choice } from '../../ui/choice-fields'
import { HoursFields } from './HoursFields'

export interface TeamDraft {
  name: string
  user_ids: string[]
  limits: DepartmentLimits
}

export function describeLimits(limits: DepartmentLimits | undefined, { t }: Translator): string {
  if (!limits) return t('staff.limits.nothing')
  const { work_time, is_hide_phone_number } = limits
  const lists = LIMITED_LISTS.filter((list) => limits[list].length > 0)
  return [
    is_hide_phone_number && t('staff.limits.masked'),
    work_time && `${work_time.start}–${work_time.end}`,
    ...lists.map((list) =>
      t('staff.limits.counted', { list: t(`staff.limits.${list}`), count: limits[list].length }),
    ),
  ]
    .filter(Boolean)
    .join(' · ')
}

/** What is no longer in use is offered only while it is still ticked, so that it can be unticked. */
function useChoices(limits: DepartmentLimits): Record<LimitedList, Choice<string | number>[]> {
  const { data: tags = [] } = useRead('tags.list', {})
  const { data: carriers = [] } = useRead('carriers.list', {})
  const { data: suppliers = [] } = useRead('suppliers.names', {})
  return {
    tags: tags
      .filter((tag) => tag.is_choosable || limits.tags.includes(tag.id))
      .map(({ id, name }) => ({ value: id, label: name })),
    partners: carriers
      .filter((one) => !(one.hide || one.is_removed) || limits.partners.includes(one.partner_id))
      .map((one) => ({ value: one.partner_id, label: one.partner_name })),
    supplier_ids: suppliers
      .filter((one) => one.is_active || limits.supplier_ids.includes(one.id))
      .map(({ id, name }) => ({ value: id, label: name })),
  }
}

export function LimitFields({ control }: { control: Control<TeamDraft> }): ReactElement {
  const { t } = useTranslator()
  const choices = useChoices(useWatch({ control, name: 'limits' }))
  return (
    <div className="department-limits">
      <CheckField control={control} name="limits.is_hide_phone_number" label={t('staff.limits.hidePhones')} />
      <HoursFields control={control} name="limits.work_time" label={t('staff.hours.ofDepartment')} />
      <p className="muted">{t('staff.limits.hint')}</p>
      {LIMITED_LISTS.filter((list) => choices[list].length > 0).map((list) => (
        <CheckListField
          key={list}
          control={control}
          name={`limits.${list}`}
          label={t(`staff.limits.${list}`)}
          choices={choices[list]}
        />
      ))}
    </div>
  )
}
