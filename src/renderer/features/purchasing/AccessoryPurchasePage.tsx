import type { ReactElement } from 'react'
import { GoodsPage } from '../goods/GoodsPage'
import type { GoodsScreen } from '../goods/screen'
import { purchaseScreen } from './purchase-screen'

const screen: GoodsScreen = {
  ...purchaseScreen,
  kind: 'accessory_purchase',
  emptyHint: 'purchasing.accessories.emptyHint',
  picks: ['accessory'],
}

export default function AccessoryPurchasePage(): ReactElement {
  return <GoodsPage screen={screen} />
}
