import { Barcode } from '@blueprintjs/icons'
import { Can } from '@shared/permissions'
import type { Scan } from '@shared/scanning/scan'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { useScan } from './use-scan'

function Reading({ scan }: { scan: Scan }): ReactElement {
  const { t } = useTranslator()
  const found = useRead('packing.lookup', scan, { enabled: useMay(Can.ManageOrders) }).data
  const names = found && [
    ...found.orders.map((order) => t('scanning.isOrder', { order: order.display_id })),
    ...found.goods.map((goods) => [goods.name, goods.variation_name].filter(Boolean).join(' · ')),
  ]
  return (
    <>
      <strong className="digits">{found?.code ?? scan.readings[0]}</strong>
      {names && <span>{names.join(', ') || t('scanning.namesNothing')}</span>}
      {scan.is_repaired && <div className="notice tone-warn">{t('scanning.repaired')}</div>}
    </>
  )
}

/** Shows what any scanner reads, and changes nothing. */
export function ScanTrial(): ReactElement {
  const { t } = useTranslator()
  const [scan, setScan] = useState<Scan>()
  useScan((_code, latest) => setScan(latest))
  return (
    <div className="card scan-trial" role="status">
      {scan ? (
        <Reading scan={scan} />
      ) : (
        <>
          <Barcode size={36} className="muted" />
          <span className="muted">{t('scanning.tryHint')}</span>
        </>
      )}
    </div>
  )
}
