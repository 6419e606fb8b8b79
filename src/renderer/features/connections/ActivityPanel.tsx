import { Button } from '@blueprintjs/core'
import { Repeat } from '@blueprintjs/icons'
import { actionText, type LineState, lineState, outcomeText } from '@shared/connectors/wording'
import { type ReactElement, useState } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { Badge, type Tone } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { SidePanel } from '../../ui/SidePanel'
import { useAction } from '../../ui/use-action'
import './connections.css'

export type ActivityLine = ResultOf<'connections.activity'>['rows'][number]

const TONES: Record<LineState, Tone> = {
  done: 'good',
  mended: 'plain',
  cancelled: 'plain',
  retrying: 'warn',
  problem: 'warn',
  failed: 'bad',
  unsure: 'bad',
}

export function LineBadge({ line }: { line: ActivityLine }): ReactElement {
  const state = lineState(line)
  return <Badge tone={TONES[state]}>{useTranslator().t(`connections.activity.states.${state}`)}</Badge>
}

export function ActivityPanel({ id, onClose }: { id: string; onClose(): void }): ReactElement | null {
  const translator = useTranslator()
  const { t, dateTime } = translator
  const line = useRead('connections.activity', { id }, { keepPrevious: true }).data?.rows[0]
  const decide = useAction('connections.decideJob')
  const [isAsking, setIsAsking] = useState(false)
  if (!line) return null
  const { job_id, connection_name: name, calls } = line
  const state = lineState(line)
  const title = actionText(line, translator)
  const retry = (): unknown => job_id && decide.run({ job_id, decision: 'retry' })
  const footer = job_id && (state === 'failed' || state === 'unsure') && (
    <>
      <Button
        text={t('connections.activity.drop')}
        onClick={() => decide.run({ job_id, decision: 'drop' })}
      />
      <Button
        intent="primary"
        icon={<Repeat />}
        text={t('connections.activity.retry')}
        onClick={state === 'unsure' ? () => setIsAsking(true) : retry}
      />
    </>
  )
  return (
    <SidePanel
      label={title}
      heading={
        <>
          <h2>{title}</h2>
          <LineBadge line={line} />
        </>
      }
      footer={footer || undefined}
      onClose={onClose}
    >
      <Section title={[name, line.subject, dateTime(line.at)].filter(Boolean).join(' · ')}>
        <p className="activity-outcome">{outcomeText(line, translator)}</p>
        {line.repeats > 1 && (
          <p className="muted">{t('connections.activity.repeats', { count: line.repeats })}</p>
        )}
        {state === 'unsure' && (
          <p className="notice tone-warn">{t('connections.activity.unsureHint', { name })}</p>
        )}
        {state === 'retrying' && (
          <p className="muted">{t('integrations.deliveries.nextAttempt', { at: line.next_try_at })}</p>
        )}
      </Section>
      {calls.length > 0 && (
        <Section title={t('connections.activity.calls')}>
          <table className="lines activity-calls">
            <tbody>
              {[...calls.entries()].map(([place, { method, address, status, duration_ms }]) => (
                <tr key={place}>
                  <td>{`${method} ${address}`}</td>
                  <td className="figure">{status ?? t('connections.activity.noAnswer')}</td>
                  <td className="figure muted">
                    {t('integrations.deliveries.duration', { ms: duration_ms })}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Section>
      )}
      {isAsking && (
        <Confirm
          question={t('connections.activity.retryQuestion', { name })}
          action={t('connections.activity.retry')}
          onConfirm={retry}
          onClose={() => setIsAsking(false)}
        />
      )}
    </SidePanel>
  )
}
