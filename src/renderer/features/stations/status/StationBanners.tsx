import { Button } from '@blueprintjs/core'
import { Cross, Error as ErrorIcon, WarningSign } from '@blueprintjs/icons'
import { attentionLink, reasonsText, whatWasDone } from '@shared/attention'
import { failureText } from '@shared/failure-text'
import { Route } from '@shared/routes'
import type { SyncStatus } from '@shared/sync'
import { type ReactElement, useState } from 'react'
import { useLocation, useNavigate, useSearchParams } from 'react-router'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { RelinkButton } from '../RelinkButton'
import '../stations.css'

const NEWEST_ITEMS = 50

/** A trouble that waiting does not cure. Being offline is not one: the status bar is enough for that. */
function LinkBanner({ status: { link, problem } }: { status: SyncStatus }): ReactElement | null {
  const translator = useTranslator()
  if (!problem || link === 'online' || link === 'offline' || link === 'connecting') return null
  return (
    <div className="notice tone-bad station-banner" role="alert">
      <ErrorIcon />
      <span className="grow">{failureText(problem, translator)}</span>
      {link === 'revoked' && <RelinkButton size="small" />}
    </div>
  )
}

/** Whoever saw "saved" must also see that it was taken back, so this stays until it is opened or closed. */
function RefusalBanner({ stationId }: { stationId: string }): ReactElement | null {
  const translator = useTranslator()
  const { t } = translator
  const navigate = useNavigate()
  const isOnList = useLocation().pathname === Route.Attention
  const isReentering = useSearchParams()[0].has('refused')
  const [seen, setSeen] = useState<readonly string[]>([])
  const { data } = useRead('attention.list', { limit: NEWEST_ITEMS }, { quiet: true })
  const own = data?.rows.filter((item) => item.station_id === stationId && item.kind !== 'flagged') ?? []
  const unseen = own.filter(({ id }) => !seen.includes(id))
  const item = unseen.find(({ cause_id }) => cause_id === null) ?? unseen[0]
  if (!item || isOnList || isReentering) return null
  const hide = (): void => setSeen(own.map(({ id }) => id))
  const what = [whatWasDone(item, translator), ...item.numbers.slice(0, 1)].join(' ')
  return (
    <div className="notice tone-warn station-banner" role="alert">
      <WarningSign />
      <span className="grow">
        {item.kind !== 'station' && <b>{t('stations.attention.banner', { what })}</b>}{' '}
        {reasonsText(item, translator)}
      </span>
      <Button
        size="small"
        text={t('stations.attention.show')}
        onClick={() => {
          hide()
          void navigate(attentionLink(item.id))
        }}
      />
      <Button size="small" variant="minimal" icon={<Cross />} aria-label={t('common.close')} onClick={hide} />
    </div>
  )
}

export function StationBanners(): ReactElement | null {
  const status = useRead('sync.status', {}, { quiet: true }).data
  if (status?.role !== 'replica') return null
  return (
    <>
      <LinkBanner status={status} />
      <RefusalBanner stationId={status.station_id} />
    </>
  )
}
