import './filter.css'
import { Button, Switch, Tag } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import type { CustomerFilter } from '@core/customers/filter'
import { unique } from '@shared/collections'
import { CUSTOMER_MEASURES } from '@shared/customers/quantity-filter'
import { operatorNames } from '@shared/phone'
import type { ReactElement } from 'react'
import { useRead } from '../../../app/api'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { VariationPicker } from '../../../ui/VariationPicker'
import { useSourceTree } from '../../sources/source-tree'
import { MultiChoice, SingleChoice } from './choices'
import { quantityOf } from './draft'
import { QuantityRow } from './QuantityRow'

const PERIODS_IN_DAYS = [7, 30, 90, 180, 365]

interface PartProps {
  filter: CustomerFilter
  change(fields: Partial<CustomerFilter>): void
}

function Quantities({ filter: { quantities }, change }: PartProps): ReactElement {
  const { t } = useTranslator()
  const unused = CUSTOMER_MEASURES.find((measure) => !quantities.some((one) => one.measure === measure))
  return (
    <div className="quantity-rows">
      {quantities.map((quantity, index) => (
        <QuantityRow
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
          key={index}
          value={quantity}
          onChange={(changed) => change({ quantities: quantities.with(index, changed) })}
          onRemove={() => change({ quantities: quantities.toSpliced(index, 1) })}
        />
      ))}
      {unused && quantities.length < CUSTOMER_MEASURES.length && (
        <Button
          variant="minimal"
          icon={<Plus />}
          text={t('customers.filter.add')}
          onClick={() => change({ quantities: [...quantities, quantityOf(unused)] })}
        />
      )}
    </div>
  )
}

function OrdersCounted({ filter, change }: PartProps): ReactElement {
  const { t, source } = useTranslator()
  const { roots } = useSourceTree()
  const { data: warehouses = [] } = useRead('stock.listWarehouses', {})
  const periods = unique([...PERIODS_IN_DAYS, ...(filter.within_days ? [filter.within_days] : [])])
  const without = (id: string): CustomerFilter['products'] =>
    filter.products.filter((product) => product.id !== id)
  return (
    <div className="row">
      <SingleChoice<number | null>
        label={t('customers.filter.period')}
        value={filter.within_days}
        choices={[
          { value: null, label: t('common.dates.allTime') },
          ...periods.map((days) => ({ value: days, label: t('customers.filter.lastDays', { days }) })),
        ]}
        onChange={(within_days) => change({ within_days })}
      />
      <MultiChoice
        label={t('common.warehouse')}
        value={filter.warehouse_ids}
        choices={warehouses.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(warehouse_ids) => change({ warehouse_ids })}
      >
        <Switch
          label={t('customers.filter.perWarehouse')}
          checked={filter.per_warehouse}
          onChange={() => change({ per_warehouse: !filter.per_warehouse })}
        />
      </MultiChoice>
      <MultiChoice<number>
        label={t('customers.filter.source')}
        value={filter.sources}
        choices={roots.map((id) => ({ value: id, label: source(id) }))}
        onChange={(sources) => change({ sources })}
      />
      <div className="product-condition">
        <VariationPicker
          onPick={({ product_id: id, product_name: name }) =>
            change({ products: [...without(id), { id, name }] })
          }
        />
      </div>
      {filter.products.map(({ id, name }) => (
        <Tag key={id} minimal onRemove={() => change({ products: without(id) })}>
          {name}
        </Tag>
      ))}
    </div>
  )
}

function Particulars({ filter, change }: PartProps): ReactElement {
  const { t } = useTranslator()
  const operators = operatorNames(useSession().shop.country_code)
  return (
    <div className="row">
      {(['is_blocked', 'has_phone'] as const).map((field) => (
        <SingleChoice<boolean | null>
          key={field}
          label={t(`customers.filter.${field}.either`)}
          value={filter[field]}
          choices={[
            { value: null, label: t(`customers.filter.${field}.either`) },
            { value: true, label: t(`customers.filter.${field}.yes`) },
            { value: false, label: t(`customers.filter.${field}.no`) },
          ]}
          onChange={(value) => change({ [field]: value })}
        />
      ))}
      {operators.length > 0 && (
        <MultiChoice
          label={t('customers.fields.operator')}
          value={filter.operators}
          choices={operators.map((name) => ({ value: name, label: name }))}
          onChange={(chosen) => change({ operators: chosen })}
        />
      )}
    </div>
  )
}

/** The conditions of the list's filter, and of an audience. A customer must meet all of them. */
export function FilterEditor({
  value,
  onChange,
}: {
  value: CustomerFilter
  onChange(value: CustomerFilter): void
}): ReactElement {
  const { t } = useTranslator()
  const part: PartProps = { filter: value, change: (fields) => onChange({ ...value, ...fields }) }
  return (
    <div className="customer-filter">
      <span>{t('customers.filter.figures')}</span>
      <Quantities {...part} />
      <span>{t('customers.filter.counting')}</span>
      <OrdersCounted {...part} />
      <span>{t('customers.filter.particulars')}</span>
      <Particulars {...part} />
    </div>
  )
}
