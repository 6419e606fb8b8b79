import { ConsignmentStatus } from '@shared/goods/consignment'
import type { ReactElement } from 'react'
import { GoodsPage } from '../goods/GoodsPage'
import type { GoodsScreen } from '../goods/screen'
import { AwayPage } from './AwayPage'
import { returnableParts } from './returnable'

const screen: GoodsScreen = {
  kind: 'consignment',
  emptyHint: 'outgoing.consignment.emptyHint',
  party: 'outgoing.consignment.party',
  done: 'outgoing.cameBack',
  byProduct: { title: 'outgoing.consignment.held', Page: () => <AwayPage kind="consignment" /> },
  ...returnableParts({
    away: ConsignmentStatus.Exported,
    closed: ConsignmentStatus.Returned,
    texts: 'outgoing.consignment',
    action: 'outgoing.takeBack',
    countTitle: 'outgoing.backNow',
  }),
}

export default function ConsignmentPage(): ReactElement {
  return <GoodsPage screen={screen} />
}
