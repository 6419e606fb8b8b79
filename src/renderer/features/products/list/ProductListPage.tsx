import '../products.css'
import { Button } from '@blueprintjs/core'
import { Import, Plus, Search, Tag } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { Route } from '@shared/routes'
import { type ReactElement, useMemo } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { create } from 'zustand'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { DataTable } from '../../../ui/DataTable'
import { EmptyState } from '../../../ui/EmptyState'
import { FilterBar, Page } from '../../../ui/Page'
import { SearchInput } from '../../../ui/SearchInput'
import { useRowWindow } from '../../../ui/use-row-window'
import { useShortcut } from '../../../ui/use-shortcut'
import { ExportProductsButton } from '../../exporting/ExportProductsButton'
import { ProductLabelsButton } from '../../templates/ProductLabelsButton'
import { NEW_PRODUCT_ROUTE } from '../routes'
import { WarehouseFilter } from '../WarehouseFilter'
import { variationColumns } from './columns'
import { VariationPanel } from './VariationPanel'

/** Outlives the page, so that the list is as it was left after an edit. */
const useListFilter = create<{ search: string; warehouse_id?: string }>(() => ({ search: '' }))

function searchFor(search: string): void {
  useListFilter.setState({ search })
}

function AddButtons(): ReactElement | null {
  const { t } = useTranslator()
  const navigate = useNavigate()
  if (!useMay(Can.CreateProducts)) return null
  return (
    <>
      <Button
        icon={<Import />}
        text={t('common.nav.import')}
        onClick={() => navigate(`${Route.Import}?kind=products`)}
      />
      <Button
        intent="primary"
        icon={<Plus />}
        text={t('products.add')}
        onClick={() => navigate(NEW_PRODUCT_ROUTE)}
      />
    </>
  )
}

function NoProducts({ isFiltered }: { isFiltered: boolean }): ReactElement {
  const { t } = useTranslator()
  if (isFiltered) {
    return (
      <EmptyState icon={<Search />} title={t('products.list.noMatch')} hint={t('products.list.noMatchHint')}>
        <Button text={t('products.list.showAll')} onClick={() => searchFor('')} />
      </EmptyState>
    )
  }
  return (
    <EmptyState icon={<Tag />} title={t('products.list.empty')} hint={t('products.list.emptyHint')}>
      <AddButtons />
    </EmptyState>
  )
}

export default function ProductListPage(): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const navigate = useNavigate()
  const [query, setQuery] = useSearchParams()
  const openId = query.get('open') ?? undefined
  const open = (id?: string): void => setQuery(id ? { open: id } : {}, { replace: true })

  const { search, warehouse_id } = useListFilter()
  const source = useRowWindow('inventory.variations', { search: search.trim(), warehouse_id })
  const showsCost = useMay(Can.ViewCost)
  const columns = useMemo(() => variationColumns(translator, showsCost), [translator, showsCost])
  useShortcut('Ctrl+N', () => navigate(NEW_PRODUCT_ROUTE))

  const actions = (
    <>
      <ProductLabelsButton listed={{ search: search.trim(), warehouse_id, count: source.total ?? 0 }} />
      <ExportProductsButton />
      <AddButtons />
    </>
  )
  return (
    <Page title={t('common.nav.products')} actions={actions}>
      <FilterBar>
        <SearchInput value={search} placeholder={t('products.list.search')} onChange={searchFor} />
        <WarehouseFilter
          value={warehouse_id}
          onChange={(id) => useListFilter.setState({ warehouse_id: id })}
        />
        <span className="muted" role="status">
          {source.result && t('products.list.count', { count: source.total })}
        </span>
      </FilterBar>
      <DataTable
        label={t('common.nav.products')}
        columns={columns}
        source={source}
        openId={openId}
        onOpen={(row) => open(row.id)}
        empty={<NoProducts isFiltered={search.trim() !== ''} />}
      />
      {openId && <VariationPanel variationId={openId} warehouseId={warehouse_id} onClose={() => open()} />}
    </Page>
  )
}
