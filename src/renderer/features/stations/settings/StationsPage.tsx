import { Button, Switch } from '@blueprintjs/core'
import { Desktop, Plus } from '@blueprintjs/icons'
import type { SharingStatus } from '@main/sharing/entries'
import { failureText } from '@shared/failure-text'
import { stationDigits } from '@shared/station-names'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { EmptyState } from '../../../ui/EmptyState'
import { FormError } from '../../../ui/form'
import { Page, Section } from '../../../ui/Page'
import { useAction } from '../../../ui/use-action'
import { KeyProtectionNotice } from '../../backups/KeyProtectionNotice'
import { ExportListButton } from '../../exporting/ExportButton'
import { refreshSharing, useListedStations, useSharing } from '../link'
import { RelinkButton } from '../RelinkButton'
import { HubCard } from './HubCard'
import { InviteDialog } from './InviteDialog'
import { StationList } from './StationList'

function ShareCard({
  sharing,
  stationCount,
}: {
  sharing: SharingStatus
  stationCount: number
}): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const start = useAction('sharing.start')
  const stop = useAction('sharing.stop')
  const [isAsking, setIsAsking] = useState(false)
  const isOn = sharing.role === 'sharing'
  const [host] = sharing.hosts

  async function turn(action: typeof start | typeof stop): Promise<void> {
    await action.run({})
    await refreshSharing()
  }

  function onChange(): void {
    if (isOn && stationCount > 0) setIsAsking(true)
    else void turn(isOn ? stop : start)
  }

  function describe(): ReactElement {
    if (sharing.problem) return <FormError message={failureText(sharing.problem, translator)} />
    if (!isOn) return <p>{t('stations.share.off')}</p>
    if (!host) return <FormError message={t('sharing.noNetwork')} />
    return <p>{t('stations.share.on', { address: `${host}:${sharing.port}` })}</p>
  }

  return (
    <div className="card station-share">
      <Switch
        size="large"
        label={t('stations.share.title')}
        checked={isOn}
        disabled={start.isRunning || stop.isRunning}
        onChange={onChange}
      />
      <p className="muted">{t('stations.share.hint')}</p>
      {describe()}
      {isAsking && (
        <Confirm
          question={t('stations.share.stopQuestion', { count: stationCount })}
          action={t('stations.share.stop')}
          onConfirm={() => turn(stop)}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  )
}

function OwnCard({ address }: { address: string | null }): ReactElement {
  const { t } = useTranslator()
  const prefix = stationDigits(useRead('sync.status', {}).data?.prefix ?? 0)
  return (
    <div className="card">
      <Section title={t('stations.own.title')} action={<RelinkButton size="small" />}>
        <p>{address ? t('stations.own.joined', { prefix, address }) : t('sharing.notEnrolled')}</p>
        <span className="muted">{t('stations.own.devices')}</span>
      </Section>
    </div>
  )
}

export default function StationsPage(): ReactElement | null {
  const { t } = useTranslator()
  const sharing = useSharing()
  const stations = useListedStations()
  const [isInviting, setIsInviting] = useState(false)
  if (!sharing) return null
  const { role } = sharing
  const admitted = stations?.filter((station) => station.revoked_at === null) ?? []
  const invite = (
    <Button
      intent="primary"
      icon={<Plus />}
      text={t('stations.invite.open')}
      disabled={role === 'alone' || sharing.problem !== null}
      onClick={() => setIsInviting(true)}
    />
  )
  const save = Boolean(stations?.length) && (
    <ExportListButton isCompact list="stations.list" input={{}} title={t('stations.title')} />
  )
  return (
    <Page title={t('stations.title')} actions={invite} scrolls>
      {role === 'station' ? (
        <OwnCard address={sharing.hub_address} />
      ) : (
        <ShareCard sharing={sharing} stationCount={admitted.length} />
      )}
      <div className="card">
        <Section title={t('stations.list.title')} action={save}>
          {stations?.length === 0 && (
            <EmptyState
              icon={<Desktop />}
              title={t('stations.list.empty')}
              hint={t(role === 'alone' ? 'stations.list.emptyOffHint' : 'stations.list.emptyHint')}
            />
          )}
          {stations && stations.length > 0 && <StationList stations={stations} />}
        </Section>
      </div>
      {role !== 'station' && <HubCard />}
      {role !== 'alone' && <KeyProtectionNotice />}
      {isInviting && <InviteDialog hosts={sharing.hosts} onClose={() => setIsInviting(false)} />}
    </Page>
  )
}
