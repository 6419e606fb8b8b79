import { BanCircle } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import { type ReactElement, useEffect, useRef } from 'react'
import { useAppEvent, useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { benchActions } from './bench-store'
import { playSound } from './sounds'
import './alert.css'

const NUMBERS_SHOWN = 3

/**
 * Watches the orders whose goods are in this station's boxes. A cancelled one sounds the siren, and is
 * named until its parcel is unpacked.
 */
export function PackingAlert(): ReactElement | null {
  const { t } = useTranslator()
  const { data: parcels } = useRead('packing.cancelledParcels', {}, { enabled: useMay(Can.ManageOrders) })
  const known = useRef<Set<string>>(undefined)

  useAppEvent((event) => {
    if (event.type === 'changed' && event.queries.includes('packing.worklist')) void benchActions.refresh()
  })
  useEffect(() => {
    if (!parcels) return
    const before = known.current
    known.current = new Set(parcels.map((parcel) => parcel.id))
    if (before && parcels.some((parcel) => !before.has(parcel.id))) playSound('cancelled')
  }, [parcels])

  if (!parcels?.length) return null
  const numbers = parcels.slice(0, NUMBERS_SHOWN).map((parcel) => parcel.display_id)
  return (
    <section className="pack-alert" aria-live="assertive" aria-label={t('packing.alert.title')}>
      <BanCircle size={32} />
      <div>
        <b>{`${t('packing.alert.title')}: ${numbers.join(', ')}`}</b>
        {parcels.length > numbers.length && <b>{` +${parcels.length - numbers.length}`}</b>}
        <small>{t('packing.alert.advice')}</small>
      </div>
    </section>
  )
}
