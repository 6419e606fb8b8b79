import './goods.css'
import { Search } from '@blueprintjs/icons'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { ReactElement } from 'react'
import { useParams } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { GoodsEditor } from './GoodsEditor'
import { GoodsListPage } from './GoodsListPage'
import type { GoodsScreen } from './screen'
import { BY_PRODUCT } from './ViewSwitch'

function DocumentPage({ screen, id }: { screen: GoodsScreen; id: string }): ReactElement | null {
  const translator = useTranslator()
  const isNew = id === 'new'
  const { data: goods, error } = useRead('goods.get', { id }, { enabled: !isNew, quiet: true })
  const warehouse = useRead('stock.listWarehouses', {}).data?.find((one) => one.is_default)
  if (error) return <EmptyState icon={<Search />} title={failureText(toFailure(error), translator)} />
  if (!warehouse || (!isNew && !goods)) return null
  return <GoodsEditor key={id} screen={screen} goods={goods} defaultWarehouseId={warehouse.id} />
}

/** A kind's list, or the document that the path names. */
export function GoodsPage({ screen }: { screen: GoodsScreen }): ReactElement {
  const { documentId } = useParams()
  if (screen.byProduct && documentId === BY_PRODUCT) return <screen.byProduct.Page />
  return documentId ? <DocumentPage screen={screen} id={documentId} /> : <GoodsListPage screen={screen} />
}
