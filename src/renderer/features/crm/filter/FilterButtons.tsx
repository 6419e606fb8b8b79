import { Button, Checkbox, HTMLSelect, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { Filter, Sort, SortAsc, SortDesc } from '@blueprintjs/icons'
import { isComplete } from '@shared/crm/conditions'
import { type Field, kindOf } from '@shared/crm/fields'
import type { RecordFilter } from '@shared/crm/views'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { DROPDOWN } from '../../../ui/dropdown'
import { ConditionList } from './ConditionList'

interface FilterProps {
  fields: readonly Field[]
  filter: RecordFilter
  onChange(filter: RecordFilter): void
}

export function FilterButton({ fields, filter, onChange }: FilterProps): ReactElement {
  const { t } = useTranslator()
  const count = filter.conditions.filter(isComplete).length + Number(filter.is_mine)
  const editor = (
    <section className="crm-filter" aria-label={t('crm.filter.title')}>
      <div className="row">
        <HTMLSelect
          aria-label={t('crm.filter.match')}
          value={filter.match}
          options={(['all', 'any'] as const).map((value) => ({ value, label: t(`crm.filter.${value}`) }))}
          onChange={({ target }) => onChange({ ...filter, match: target.value as RecordFilter['match'] })}
        />
        <Checkbox
          className="grow"
          label={t('crm.filter.mine')}
          checked={filter.is_mine}
          onChange={({ target }) => onChange({ ...filter, is_mine: target.checked })}
        />
        <Button
          variant="minimal"
          text={t('crm.filter.clear')}
          disabled={count + filter.conditions.length === 0}
          onClick={() => onChange({ ...filter, conditions: [], is_mine: false })}
        />
      </div>
      <ConditionList
        fields={fields}
        conditions={filter.conditions}
        onChange={(conditions) => onChange({ ...filter, conditions })}
      />
    </section>
  )
  return (
    <PopoverNext {...DROPDOWN} content={editor}>
      <Button
        icon={<Filter />}
        intent={count > 0 ? 'primary' : 'none'}
        variant={count > 0 ? 'outlined' : 'solid'}
        text={count > 0 ? t('crm.filter.counted', { number: count }) : t('crm.filter.title')}
      />
    </PopoverNext>
  )
}

/** Choosing the field that it is sorted by turns the order round. */
export function SortButton({ fields, filter, onChange }: FilterProps): ReactElement {
  const { t } = useTranslator()
  const { sort } = filter
  const sorted = fields.find(({ id }) => id === sort?.field_id)
  const arrow = sort?.descending ? <SortDesc /> : <SortAsc />
  const menu = (
    <Menu className="crm-menu">
      <MenuItem
        text={t('crm.filter.newest')}
        active={!sorted}
        onClick={() => onChange({ ...filter, sort: null })}
      />
      {fields
        .filter((field) => kindOf(field) !== 'none')
        .map((field) => (
          <MenuItem
            key={field.id}
            text={field.name}
            active={field === sorted}
            labelElement={field === sorted && arrow}
            onClick={() =>
              onChange({
                ...filter,
                sort: { field_id: field.id, descending: field === sorted && !sort?.descending },
              })
            }
          />
        ))}
    </Menu>
  )
  return (
    <PopoverNext {...DROPDOWN} content={menu}>
      <Button
        className="crm-short"
        ellipsizeText
        icon={sorted ? arrow : <Sort />}
        text={sorted?.name ?? t('crm.filter.sort')}
      />
    </PopoverNext>
  )
}
