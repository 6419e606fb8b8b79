import { Button } from '@blueprintjs/core'
import { FilterRemove } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../../app/translator'
import { originOf, SourceCascade } from '../../../sources/SourceCascade'
import { useSourceTree } from '../../../sources/source-tree'
import { changeCriteria, clearFilters, useCriteria } from '../list-state'
import { AttributeFilter } from './AttributeFilter'
import {
  CarrierFilter,
  ReviewFilter,
  ShipmentFilter,
  StaffFilter,
  TagFilter,
  WarehousesFilter,
} from './choice-filters'
import { FilterChip } from './FilterChip'
import { RangeFilter } from './RangeFilter'

function SourcesFilter(): ReactElement {
  const { t } = useTranslator()
  const { sources } = useCriteria()
  const { labelOf } = useSourceTree()
  const names = sources?.chosen.map((choice) => labelOf(originOf(choice))).join(', ') ?? ''
  return (
    <FilterChip
      name={t('orders.fields.source')}
      summary={sources?.exclude ? t('sourceTree.filter.except', { names }) : names}
      onClear={() => changeCriteria({ sources: undefined })}
    >
      {(close) => (
        <SourceCascade
          value={sources}
          onApply={(chosen) => {
            changeCriteria({ sources: chosen })
            close()
          }}
        />
      )}
    </FilterChip>
  )
}

export function Filters(): ReactElement {
  const { t } = useTranslator()
  const isFiltered = Object.keys(useCriteria()).length > 0
  return (
    <div className="filter-chips">
      <SourcesFilter />
      <CarrierFilter />
      <ShipmentFilter />
      <TagFilter />
      <StaffFilter />
      <WarehousesFilter />
      <AttributeFilter />
      <RangeFilter criterion="pieces" />
      <RangeFilter criterion="success_rate" />
      <ReviewFilter />
      {isFiltered && (
        <Button
          size="small"
          variant="minimal"
          icon={<FilterRemove />}
          title={t('orderList.filters.reset')}
          aria-label={t('orderList.filters.reset')}
          onClick={clearFilters}
        />
      )}
    </div>
  )
}
