import type { Fulfilment } from '@core/fulfilment/tables'
import { isShipmentState } from '@shared/carriers/shipment-states'
import { stateKey } from '@shared/fulfilment'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { ShipmentBadge } from '../carriers/ShipmentBadge'

const TONES = {
  waiting: 'plain',
  unsure: 'warn',
  failed: 'bad',
  accepted: 'accent',
  packing: 'accent',
  refused: 'bad',
} as const

export function StateBadge({ row }: { row: Pick<Fulfilment, 'state' | 'is_recalled'> }): ReactElement {
  const { t } = useTranslator()
  if (row.is_recalled) return <Badge tone="warn">{t(stateKey(row))}</Badge>
  if (isShipmentState(row.state)) return <ShipmentBadge state={row.state} />
  return <Badge tone={TONES[row.state]}>{t(stateKey(row))}</Badge>
}
