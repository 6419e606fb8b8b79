import '../goods/goods.css'
import './stocktaking.css'
import type { ReactElement } from 'react'
import { useParams } from 'react-router'
import { GoodsListPage } from '../goods/GoodsListPage'
import type { GoodsScreen } from '../goods/screen'
import { PlanPage } from './PlanPage'
import { StocktakePage } from './StocktakePage'

const screen: GoodsScreen = {
  kind: 'stocktaking',
  emptyHint: 'stocktaking.emptyHint',
  party: 'stocktaking.party',
  done: 'stocktaking.counted',
}

export default function StocktakingPage(): ReactElement {
  const { documentId } = useParams()
  if (!documentId) return <GoodsListPage screen={screen} />
  return documentId === 'new' ? <PlanPage /> : <StocktakePage key={documentId} id={documentId} />
}
