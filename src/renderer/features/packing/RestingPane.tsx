import { Barcode, TickCircle, WarningSign } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { ParcelWeight } from './evidence/weighing'
import type { Verdict } from './verdict'

/** The parcel is saved either way, but a packer must not reach for a label that never came out. */
function LabelAdvice({ order, label }: Extract<Verdict, { kind: 'packed' }>): ReactElement {
  const { t } = useTranslator()
  const { data: jobs = [] } = useRead('printing.unfinishedJobs', {})
  const isStuck = jobs.some((job) => job.order_id === order.id && ['failed', 'unknown'].includes(job.state))
  if (label !== 'waiting' && !isStuck)
    return <p>{t(label === 'printed' ? 'packing.stickBatchLabel' : 'packing.stickLabel')}</p>
  return (
    <p className="notice tone-warn">
      <WarningSign size={28} />
      {t(isStuck ? 'packing.labelStuck' : 'packing.noPrinter')}
    </p>
  )
}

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
        <LabelAdvice {...verdict} />
        <ParcelWeight packingId={verdict.packingId} />
      </section>
    )
  }
  const hint =
    verdict.kind === 'parked'
      ? t('packing.parkedOrder', { order: verdict.order.display_id })
      : t(verdict.kind === 'unpacked' ? 'packing.unpacked' : 'packing.scanOrderHint')
  return (
    <section className="pack-pane pack-message" role="status">
      <Barcode size={96} className="muted" />
      <h2>{t('packing.scanOrder')}</h2>
      <p className="muted">{hint}</p>
    </section>
  )
}
