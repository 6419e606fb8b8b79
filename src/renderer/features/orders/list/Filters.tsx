import { Button } from '@blueprintjs/core'
import { FilterRemove } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { AttributeFilter } from '../filters/AttributeFilter'
import {
  CarrierFilter,
  ReviewFilter,
  ShipmentFilter,
  StaffFilter,
  TagFilter,
  WarehousesFilter,
} from '../filters/choice-filters'
import { CriteriaContext } from '../filters/criteria'
import { RangeFilter } from '../filters/RangeFilter'
import { SourcesFilter } from '../filters/SourcesFilter'
import { changeFilter, clearFilters, useListState } from './list-state'

export function Filters(): ReactElement {
  const { t } = useTranslator()
  const value = useListState((state) => state.criteria)
  const isFiltered = Object.keys(value).length > 0
  const hasSourceFilter = useRead('shop.settings', {}).data?.is_order_source_filter ?? true
  return (
    <div className="filter-chips">
      <CriteriaContext value={{ value, onChange: (criteria) => changeFilter({ criteria }) }}>
        {hasSourceFilter && <SourcesFilter />}
        <CarrierFilter />
        <ShipmentFilter />
        <TagFilter />
        <StaffFilter />
        <WarehousesFilter />
        <AttributeFilter />
        <RangeFilter criterion="pieces" />
        <RangeFilter criterion="success_rate" />
        <ReviewFilter />
      </CriteriaContext>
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
