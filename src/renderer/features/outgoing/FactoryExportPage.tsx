import { FactoryStatus } from '@shared/goods/factory-export'
import type { ReactElement } from 'react'
import { GoodsPage } from '../goods/GoodsPage'
import type { GoodsScreen } from '../goods/screen'
import { AwayPage } from './AwayPage'
import { AwayCard, type Returnable, TakeBackButton } from './returnable'

const returnable: Returnable = {
  away: FactoryStatus.AtFactory,
  closed: FactoryStatus.Completed,
  texts: 'outgoing.factory',
  action: 'outgoing.takeBack',
  countTitle: 'outgoing.backNow',
}

const screen: GoodsScreen = {
  kind: 'factory_export',
  emptyHint: 'outgoing.factory.emptyHint',
  party: 'outgoing.factory.party',
  done: 'outgoing.cameBack',
  byProduct: { title: 'outgoing.factory.held', Page: () => <AwayPage kind="factory_export" /> },
  Actions: ({ goods }) => <TakeBackButton {...returnable} goods={goods} />,
  Aside: ({ goods }) => <AwayCard {...returnable} goods={goods} />,
}

export default function FactoryExportPage(): ReactElement {
  return <GoodsPage screen={screen} />
}
