import { Can } from '@shared/permissions'
import { type ReactElement, useMemo } from 'react'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { useRowWindow } from '../../../ui/use-row-window'
import { ProductLabelsButton } from '../../templates/ProductLabelsButton'
import { CatalogueList } from './CatalogueList'
import { variationColumns } from './columns'
import { useListFilter } from './list-filter'

export default function VariationListPage(): ReactElement {
  const translator = useTranslator()
  const filter = useListFilter()
  const source = useRowWindow('inventory.variations', filter)
  const showsCost = useMay(Can.ViewCost)
  const columns = useMemo(() => variationColumns(translator, showsCost), [translator, showsCost])
  return (
    <CatalogueList
      level="variations"
      title={translator.t('products.variation')}
      columns={columns}
      source={source}
      variationOf={(row) => row.id}
      actions={<ProductLabelsButton listed={{ ...filter, count: source.total ?? 0 }} />}
    />
  )
}
