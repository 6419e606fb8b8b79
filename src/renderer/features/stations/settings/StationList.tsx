import { Button } from '@blueprintjs/core'
import type { ListedStation } from '@main/sharing/entries'
import { MISSING_VALUE } from '@shared/display'
import { staffOfStation, stationDigits } from '@shared/station-names'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { FormDialog } from '../../../ui/FormDialog'
import { Badge } from '../../../ui/labels'
import { showFailure } from '../../../ui/toasts'
import { refreshSharing } from '../link'
import { RightsFields, rightsOf, valuesOf } from './RightsFields'

const TONES = { online: 'good', offline: 'warn', revoked: 'bad', unknown: 'plain' } as const

function stateOf({ revoked_at, is_online, last_contact_at }: ListedStation): keyof typeof TONES {
  if (revoked_at !== null) return 'revoked'
  if (is_online) return 'online'
  return last_contact_at === null ? 'unknown' : 'offline'
}

function StationDialog({ station, onClose }: { station: ListedStation; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: valuesOf(station) })
  return (
    <FormDialog
      title={station.name}
      form={form}
      onSave={async (values) => {
        await call('stations.update', { id: station.id, ...rightsOf(values) })
        await refreshSharing()
      }}
      onClose={onClose}
    >
      <RightsFields control={form.control} />
      {station.holds_confidential && !form.watch('holds_confidential') && (
        <div className="notice tone-warn">{t('stations.rights.denyHint')}</div>
      )}
    </FormDialog>
  )
}

const COLUMNS = ['number', 'name', 'state', 'lastContact', 'staff', 'confidential'] as const

export function StationList({ stations }: { stations: readonly ListedStation[] }): ReactElement {
  const { t, dateTime } = useTranslator()
  const members = useRead('staff.members', {}).data ?? []
  const [editing, setEditing] = useState<ListedStation>()
  const [revoking, setRevoking] = useState<ListedStation>()

  function renderRow(station: ListedStation): ReactElement {
    const { id, name, prefix, last_contact_at } = station
    const state = stateOf(station)
    return (
      <tr key={id}>
        <td className="digits">{stationDigits(prefix)}</td>
        <td>
          <b>{name}</b> {station.is_this_station && <Badge tone="accent">{t('stations.own.title')}</Badge>}
        </td>
        <td>
          <Badge tone={TONES[state]}>{t(`stations.states.${state}`)}</Badge>
        </td>
        <td className="digits">{last_contact_at === null ? MISSING_VALUE : dateTime(last_contact_at)}</td>
        <td>{staffOfStation(station.user_ids, members, t)}</td>
        <td>{t(station.holds_confidential ? 'stations.list.holds' : 'stations.list.denied')}</td>
        <td className="figure">
          {state !== 'revoked' && (
            <Button
              size="small"
              variant="minimal"
              intent="primary"
              text={t('common.edit')}
              onClick={() => setEditing(station)}
            />
          )}
          {state !== 'revoked' && !station.is_this_station && (
            <Button
              size="small"
              variant="minimal"
              intent="danger"
              text={t('stations.revoke.action')}
              onClick={() => setRevoking(station)}
            />
          )}
        </td>
      </tr>
    )
  }

  return (
    <>
      <table className="lines station-list" aria-label={t('stations.list.title')}>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`stations.list.${column}`)}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>{stations.map(renderRow)}</tbody>
      </table>
      {editing && <StationDialog station={editing} onClose={() => setEditing(undefined)} />}
      {revoking && (
        <Confirm
          question={t('stations.revoke.question', { name: revoking.name })}
          action={t('stations.revoke.action')}
          onConfirm={() => call('stations.revoke', { id: revoking.id }).then(refreshSharing, showFailure)}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </>
  )
}
