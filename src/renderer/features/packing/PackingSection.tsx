import { LOGGED_REFUSALS, PARK_REASONS } from '@shared/packing'
import type { Translator } from '@shared/translator'
import type { ReactElement } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { formatDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { Section } from '../../ui/Page'
import './record.css'

type PackingRecord = ResultOf<'packing.record'>

function Parcel({ parcel }: { parcel: PackingRecord['parcels'][number] }): ReactElement {
  const { t, quantity } = useTranslator()
  const { data: photo } = useRead('packing.photo', { packing_id: parcel.id })
  return (
    <div className="pack-record">
      <div className="row">
        <span className="grow">
          {t('packing.packedBy', { name: parcel.packer_name ?? t('common.userNotExisting'), at: parcel.at })}
        </span>
        {parcel.weighed_by && (
          <b>{t(`packing.weight.${parcel.weighed_by}`, { grams: parcel.weight_grams })}</b>
        )}
      </div>
      {parcel.overrides.map((piece) => (
        <div key={piece.id}>
          <Badge tone="warn">
            {t(piece.reason ? `packing.overrideReasons.${piece.reason}` : 'packing.byHand')}
          </Badge>
          {` ${quantity(piece.quantity)} × ${piece.goods}`}
        </div>
      ))}
      {parcel.lots.map(({ id, lot, expires_on, ...piece }) => (
        <div key={id}>
          <Badge tone="plain">
            {[
              lot && t('packing.lot', { lot }),
              expires_on && t('packing.expiry', { day: formatDay(expires_on) }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Badge>
          {` ${quantity(piece.quantity)} × ${piece.goods}`}
        </div>
      ))}
      {photo && <img src={`data:image/jpeg;base64,${photo}`} alt={t('packing.photo.ofParcel')} />}
    </div>
  )
}

function describe(event: PackingRecord['events'][number], { t }: Translator): string {
  const refusal = event.kind === 'refused' && LOGGED_REFUSALS.find((reason) => reason === event.reason)
  const parking = event.kind === 'parked' && PARK_REASONS.find((reason) => reason === event.reason)
  const parts = [
    t(`packing.events.${event.kind}`, { name: event.packer_name, former: event.former_name }),
    refusal && t(`packing.refused.${refusal}`),
    parking && t(`packing.parkReasons.${parking}`),
    event.goods,
  ]
  return parts.filter(Boolean).join(' · ')
}

/** On an order's panel: who packed it, with what evidence, and what happened on the way. */
export function PackingSection({ orderId }: { orderId: string }): ReactElement | null {
  const translator = useTranslator()
  const { data: record } = useRead('packing.record', { order_id: orderId })
  if (!record || record.parcels.length + record.events.length === 0) return null
  return (
    <Section title={translator.t('common.nav.packing')}>
      {record.parcels.map((parcel) => (
        <Parcel key={parcel.id} parcel={parcel} />
      ))}
      <ul className="pack-events">
        {record.events.map((event) => (
          <li key={event.id}>
            <span className="grow">{describe(event, translator)}</span>
            <small className="muted figure">{translator.dateTime(event.at)}</small>
          </li>
        ))}
      </ul>
    </Section>
  )
}
