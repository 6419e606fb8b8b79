import { type ReactElement, useMemo } from 'react'
import { useTranslator } from '../../../app/translator'
import { useRowWindow } from '../../../ui/use-row-window'
import { useClasses } from '../classes/use-classes'
import { CatalogueList } from './CatalogueList'
import { productColumns } from './columns'
import { useListFilter } from './list-filter'

export default function ProductListPage(): ReactElement {
  const translator = useTranslator()
  const classes = useClasses()
  const source = useRowWindow('inventory.products', useListFilter())
  const columns = useMemo(() => productColumns(translator, classes), [translator, classes])
  return (
    <CatalogueList
      level="products"
      title={translator.t('common.nav.products')}
      columns={columns}
      source={source}
      variationOf={(row) => row.variations[0]?.id}
    />
  )
}
