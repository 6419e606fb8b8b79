import { Button, HTMLSelect } from '@blueprintjs/core'
import { SortAsc, SortDesc } from '@blueprintjs/icons'
import { CUSTOMER_SORTS, type CustomerSort } from '@shared/customers/quantity-filter'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'

export interface Sorting {
  sort: CustomerSort
  descending: boolean
}

export function SortControl({
  value,
  onChange,
}: {
  value: Sorting
  onChange(value: Sorting): void
}): ReactElement {
  const { t } = useTranslator()
  const direction = t(value.descending ? 'customers.list.descending' : 'customers.list.ascending')
  return (
    <>
      <HTMLSelect
        aria-label={t('customers.list.sort')}
        value={value.sort}
        options={CUSTOMER_SORTS.map((sort) => ({ value: sort, label: t(`customers.sorts.${sort}`) }))}
        onChange={({ target }) =>
          onChange({ sort: target.value as CustomerSort, descending: target.value !== 'name' })
        }
      />
      <Button
        variant="minimal"
        icon={value.descending ? <SortDesc /> : <SortAsc />}
        aria-label={direction}
        title={direction}
        onClick={() => onChange({ sort: value.sort, descending: !value.descending })}
      />
    </>
  )
}
