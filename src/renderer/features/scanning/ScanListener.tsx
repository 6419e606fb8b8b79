import { Button } from '@blueprintjs/core'
import { Barcode, Cross } from '@blueprintjs/icons'
import { readable } from '@shared/scanning/scan'
import { type ReactElement, useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router'
import { call, useAppEvent } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'
import { watchTyping } from '../../ui/unsaved'
import { listenToKeyboard } from './keyboard-scanner'
import { openTarget, setNavigator } from './open-scanned'
import { clearScanNotice, useScanNotice } from './scan-notice'
import { deliver } from './scan-router'
import './scanning.css'

/** Late enough not to slow the first page. */
const WARM_UP_MS = 1000

/** The thread that answers scans starts on its first call, which should not be a packer's first scan. */
function warmUp(): () => void {
  const timer = setTimeout(
    () => call('scanners.identify', { readings: ['0'] }).catch(showFailure),
    WARM_UP_MS,
  )
  return () => clearTimeout(timer)
}

/** Hears scanners on every screen, and shows why a scan opened nothing. */
export function ScanListener(): ReactElement | null {
  const { t } = useTranslator()
  const { notice } = useScanNotice()
  const navigate = useNavigate()
  const { pathname } = useLocation()
  useEffect(() => listenToKeyboard(deliver), [])
  useEffect(watchTyping, [])
  useEffect(warmUp, [])
  useEffect(() => setNavigator(navigate), [navigate])
  useEffect(() => void (pathname && clearScanNotice()), [pathname])
  useAppEvent((event) => {
    if (event.type === 'scanned') deliver(event.heard)
  })
  if (!notice) return null
  return (
    <div className="scan-notice">
      <div className={`notice ${notice.reason === 'unknown' ? 'tone-bad' : 'tone-warn'}`} role="alert">
        <Barcode />
        <span className="grow">
          {t(`scanning.notices.${notice.reason}`, { code: readable(notice.code) })}
        </span>
        {notice.targets.map((target) => (
          <Button
            key={target.id}
            size="small"
            text={t(`scanning.targets.${target.kind}`, { name: target.name })}
            onClick={() => {
              clearScanNotice()
              openTarget(target)
            }}
          />
        ))}
        <Button
          size="small"
          variant="minimal"
          icon={<Cross />}
          aria-label={t('scanning.dismiss')}
          onClick={clearScanNotice}
        />
      </div>
    </div>
  )
}
