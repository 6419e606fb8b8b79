import { isShipmentState, type ShipmentState } from '@shared/carriers/shipment-states'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'

const TONES: Record<ShipmentState, Tone> = {
  request_received: 'accent',
  on_the_way: 'moving',
  delay_delivery: 'warn',
  out_for_delivery: 'moving',
  undeliverable: 'bad',
  delivered: 'good',
  returning: 'warn',
  returned: 'warn',
  canceled: 'plain',
}

/** A state that Sampan does not know shows in the carrier's own words. */
export function ShipmentBadge({ state }: { state: string | null }): ReactElement | null {
  const { t } = useTranslator()
  if (state === null) return null
  if (!isShipmentState(state)) return <Badge tone="plain">{state}</Badge>
  return <Badge tone={TONES[state]}>{t(`carriers.states.${state}`)}</Badge>
}
