import { Offline } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import './scanning.css'

/** Shows each serial scanner or scale that cannot be read, until it is back or removed. */
export function ScannerBanner(): ReactElement {
  const { t } = useTranslator()
  const scanners = useRead('scanners.statuses', {}).data ?? []
  return (
    <>
      {scanners.map(({ id, path, state, kind }) =>
        state === 'connected' || state === 'connecting' ? null : (
          <div key={id} className="notice tone-bad scanner-banner" role="alert">
            <Offline />
            {t(`scanning.trouble.${state}`, {
              port: path,
              device: t(`scanning.kinds.${kind}`).toLowerCase(),
            })}
          </div>
        ),
      )}
    </>
  )
}
