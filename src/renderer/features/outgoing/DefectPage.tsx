import { DefectStatus } from '@shared/goods/defect'
import type { ReactElement } from 'react'
import { GoodsPage } from '../goods/GoodsPage'
import type { GoodsScreen } from '../goods/screen'
import { AwayCard, type Returnable, TakeBackButton } from './returnable'
import { WriteOffsPage } from './WriteOffsPage'

const returnable: Returnable = {
  away: DefectStatus.Defect,
  closed: DefectStatus.Eliminated,
  texts: 'outgoing.defect',
  action: 'outgoing.defect.repair',
  countTitle: 'outgoing.defect.repairedNow',
}

const screen: GoodsScreen = {
  kind: 'defect',
  emptyHint: 'outgoing.defect.emptyHint',
  done: 'outgoing.defect.repaired',
  byProduct: { title: 'outgoing.writeOffs.title', Page: WriteOffsPage },
  Actions: ({ goods }) => <TakeBackButton {...returnable} goods={goods} />,
  Aside: ({ goods }) => <AwayCard {...returnable} goods={goods} />,
}

export default function DefectPage(): ReactElement {
  return <GoodsPage screen={screen} />
}
