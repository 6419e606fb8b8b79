import type { ReactElement } from 'react'
import { GoodsPage } from '../goods/GoodsPage'
import { purchaseScreen } from './purchase-screen'

export default function PurchasePage(): ReactElement {
  return <GoodsPage screen={purchaseScreen} />
}
