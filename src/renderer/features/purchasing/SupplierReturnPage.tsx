import { Search } from '@blueprintjs/icons'
import type { GoodsRow, GoodsView } from '@core/goods/views'
import { PURCHASE_KINDS, RECEIVED } from '@shared/goods/purchase'
import { type ReactElement, useState } from 'react'
import { useParams } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { type DataColumn, DataTable } from '../../ui/DataTable'
import { EmptyState } from '../../ui/EmptyState'
import { DocumentNumber } from '../../ui/labels'
import { FilterBar, Page } from '../../ui/Page'
import { SearchInput } from '../../ui/SearchInput'
import { GoodsPage } from '../goods/GoodsPage'
import type { GoodsScreen } from '../goods/screen'
import { DocumentLinks } from '../suppliers/DocumentLinks'
import { supplierParts } from './purchase-screen'
import { SendBackDialog } from './SendBackDialog'

function OriginCard({ goods }: { goods: GoodsView }): ReactElement | null {
  const { t } = useTranslator()
  const { data: origin } = useRead('goods.get', { id: goods.origin_id ?? '' })
  if (!origin) return null
  return (
    <section className="card">
      <b>{t('purchasing.returns.origin')}</b>
      <DocumentLinks documents={[origin]} />
    </section>
  )
}

const screen: GoodsScreen = {
  ...supplierParts,
  kind: 'supplier_return',
  emptyHint: 'purchasing.returns.emptyHint',
  Aside: OriginCard,
}

/** A return starts from its purchase: one of the newest of either kind, or one that is searched for. */
function PurchaseChooser(): ReactElement {
  const { t, quantity, dateTime } = useTranslator()
  const [search, setSearch] = useState('')
  const [chosenId, setChosenId] = useState<string>()
  const products = useRead('goods.page', { kind: PURCHASE_KINDS[0], search }).data
  const accessories = useRead('goods.page', { kind: PURCHASE_KINDS[1], search }).data
  const rows = [...(products?.rows ?? []), ...(accessories?.rows ?? [])]
    .filter((row) => RECEIVED.includes(row.status) && row.done > 0)
    .sort((a, b) => b.inserted_at - a.inserted_at)
  const columns: DataColumn<GoodsRow>[] = [
    {
      id: 'number',
      title: t('goods.number'),
      width: 116,
      render: (row) => <DocumentNumber number={row.display_id} />,
    },
    ...supplierParts.useColumns(),
    { id: 'paper', title: t('goods.customId'), width: 130, grows: true, render: (row) => row.custom_id },
    {
      id: 'done',
      title: t('purchasing.received'),
      width: 90,
      isFigure: true,
      render: (row) => quantity(row.done),
    },
    { id: 'at', title: t('goods.created'), width: 150, render: (row) => dateTime(row.inserted_at) },
  ]
  const total = products && accessories && rows.length
  return (
    <Page title={t('purchasing.returns.choose')}>
      <FilterBar>
        <SearchInput value={search} placeholder={t('goods.search')} onChange={setSearch} />
      </FilterBar>
      <DataTable
        label={t('purchasing.returns.choose')}
        columns={columns}
        source={{ identity: search, total, rowAt: (index) => rows[index], onScroll: () => undefined }}
        onOpen={(row) => setChosenId(row.id)}
        empty={<EmptyState icon={<Search />} title={t('purchasing.returns.nothing')} />}
      />
      {chosenId && <SendBackDialog id={chosenId} onClose={() => setChosenId(undefined)} />}
    </Page>
  )
}

export default function SupplierReturnPage(): ReactElement {
  return useParams().documentId === 'new' ? <PurchaseChooser /> : <GoodsPage screen={screen} />
}
