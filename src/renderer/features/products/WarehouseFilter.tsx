import { HTMLSelect } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

interface WarehouseFilterProps {
  /** Undefined stands for all of them. */
  value: string | undefined
  onChange(warehouseId: string | undefined): void
}

/** Absent in a shop with one warehouse. */
export function WarehouseFilter({ value, onChange }: WarehouseFilterProps): ReactElement | null {
  const { t } = useTranslator()
  const { data: warehouses = [] } = useRead('stock.listWarehouses', { with_closed: true })
  if (warehouses.length < 2) return null
  return (
    <HTMLSelect
      className="warehouse-filter"
      aria-label={t('common.warehouse')}
      value={value ?? ''}
      options={[
        { value: '', label: t('products.allWarehouses') },
        ...warehouses.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onChange={(event) => onChange(event.target.value || undefined)}
    />
  )
}
