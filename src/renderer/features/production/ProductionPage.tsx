import './production.css'
import type { ReactElement } from 'react'
import { GoodsPage } from '../goods/GoodsPage'
import type { GoodsScreen } from '../goods/screen'
import { OutputButton } from './OutputButton'
import { ProductionCards } from './ProductionCards'

const screen: GoodsScreen = {
  kind: 'production',
  emptyHint: 'production.emptyHint',
  party: 'production.party',
  done: 'production.made',
  Actions: OutputButton,
  Aside: ProductionCards,
}

export default function ProductionPage(): ReactElement {
  return <GoodsPage screen={screen} />
}
