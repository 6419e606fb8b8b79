import { Button } from '@blueprintjs/core'
import { Filter } from '@blueprintjs/icons'
import type { LoggedRecord, Told } from '@core/system-log/telling'
import { MISSING_VALUE } from '@shared/display'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { SidePanel } from '../../ui/SidePanel'

const TONES: Record<Told['effect'], Tone> = {
  made: 'good',
  changed: 'accent',
  removed: 'bad',
  entered: 'plain',
}

interface EntryPanelProps {
  id: string
  recordId: string | undefined
  onFilter(record: LoggedRecord): void
  onClose(): void
}

function ChangeRows({ change: { part, effect, fields } }: { change: Told }): ReactElement {
  const { t } = useTranslator()
  return (
    <tbody>
      {(part || effect !== 'changed') && (
        <tr className="log-part">
          <td colSpan={3}>
            {effect !== 'changed' && <Badge tone={TONES[effect]}>{t(`systemLog.effects.${effect}`)}</Badge>}{' '}
            {part}
          </td>
        </tr>
      )}
      {fields.map(({ label, before, after }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an entry never changes
        <tr key={place}>
          <td className="muted">{label}</td>
          <td>{before || (effect === 'changed' && MISSING_VALUE)}</td>
          <td>{after || (effect === 'changed' && MISSING_VALUE)}</td>
        </tr>
      ))}
    </tbody>
  )
}

export function EntryPanel({ id, recordId, onFilter, onClose }: EntryPanelProps): ReactElement | null {
  const { t, dateTime } = useTranslator()
  const { data: entry } = useRead('systemLog.entry', { id, record_id: recordId }, { keepPrevious: true })
  if (!entry) return null
  const { action, at, user_name, station_name, changes, more_count, hidden_count } = entry
  const byRecord = [...Map.groupBy(changes, ({ record }) => record?.id ?? '')]
  return (
    <SidePanel label={action} heading={<h2>{action}</h2>} onClose={onClose}>
      <div className="muted">{[dateTime(at), user_name, station_name].join(' · ')}</div>
      {byRecord.map(([key, ofRecord]) => {
        const record = ofRecord[0]?.record
        const filter = record && record.id !== recordId && (
          <Button
            size="small"
            variant="minimal"
            intent="primary"
            icon={<Filter />}
            text={t('systemLog.itsHistory')}
            onClick={() => onFilter(record)}
          />
        )
        return (
          <Section key={key} title={record?.label ?? t('systemLog.content')} action={filter}>
            <table className="lines log-changes">
              <thead>
                <tr>
                  <td />
                  <th>{t('systemLog.before')}</th>
                  <th>{t('systemLog.after')}</th>
                </tr>
              </thead>
              {ofRecord.map((change, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: an entry never changes
                <ChangeRows key={place} change={change} />
              ))}
            </table>
          </Section>
        )
      })}
      {more_count > 0 && <div className="muted">{t('systemLog.more', { quantity: more_count })}</div>}
      {hidden_count > 0 && <div className="muted">{t('systemLog.someHidden')}</div>}
      {changes.length + hidden_count === 0 && <div className="muted">{t('systemLog.noDetails')}</div>}
    </SidePanel>
  )
}
