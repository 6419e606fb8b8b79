import type { ReactElement } from 'react'
import { GoodsPage } from '../goods/GoodsPage'
import type { GoodsScreen } from '../goods/screen'

const screen: GoodsScreen = {
  kind: 'export',
  emptyHint: 'goods.export.emptyHint',
  party: 'goods.export.party',
}

export default function ExportPage(): ReactElement {
  return <GoodsPage screen={screen} />
}
