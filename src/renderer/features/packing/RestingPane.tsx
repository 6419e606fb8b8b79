import { Barcode, TickCircle } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import type { Verdict } from './verdict'

/** Between two orders. */
export function RestingPane({ verdict }: { verdict: Verdict }): ReactElement {
  const { t } = useTranslator()
  if (verdict.kind === 'packed') {
    const { display_id, bill_full_name, carrier_name } = verdict.order
    return (
      <section className="pack-pane pack-message is-packed" role="status">
        <h2>
          <TickCircle size={64} />
          {t('packing.packed')}
        </h2>
        <div className="pack-number digits">{display_id}</div>
        <p>{[bill_full_name, carrier_name].filter(Boolean).join(' · ')}</p>
        <p>{t(verdict.isPrinting ? 'packing.stickLabel' : 'packing.noPrinter')}</p>
      </section>
    )
  }
  return (
    <section className="pack-pane pack-message" role="status">
      <Barcode size={96} className="muted" />
      <h2>{t('packing.scanOrder')}</h2>
      <p className="muted">{t(verdict.kind === 'unpacked' ? 'packing.unpacked' : 'packing.scanOrderHint')}</p>
    </section>
  )
}
