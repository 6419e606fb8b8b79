import { Button } from '@blueprintjs/core'
import { Repeat } from '@blueprintjs/icons'
import { answerText } from '@shared/integrations'
import type { ReactElement } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { Section } from '../../ui/Page'
import { SidePanel } from '../../ui/SidePanel'
import { useAction } from '../../ui/use-action'

export type Delivery = ResultOf<'webhooks.deliveries'>['rows'][number]

const TONES = { pending: 'plain', retrying: 'warn', delivered: 'good', failed: 'bad' } as const

export function DeliveryBadge({ state }: Pick<Delivery, 'state'>): ReactElement {
  return <Badge tone={TONES[state]}>{useTranslator().t(`integrations.deliveries.states.${state}`)}</Badge>
}

export function DeliveryPanel({ id, onClose }: { id: string; onClose(): void }): ReactElement | null {
  const { t, dateTime } = useTranslator()
  const delivery = useRead('webhooks.deliveries', { id }, { keepPrevious: true }).data?.rows[0]
  const resend = useAction('webhooks.resend')
  if (!delivery) return null
  const title = t(`integrations.events.${delivery.type}`)
  return (
    <SidePanel
      label={title}
      heading={
        <>
          <h2>{title}</h2>
          <DeliveryBadge state={delivery.state} />
        </>
      }
      footer={
        <Button
          icon={<Repeat />}
          text={t('integrations.deliveries.resend')}
          disabled={delivery.state === 'pending'}
          onClick={() => resend.run({ delivery_id: delivery.id })}
        />
      }
      onClose={onClose}
    >
      <Section title={[delivery.webhook_name, delivery.subject].filter(Boolean).join(' · ')}>
        {delivery.attempts.length === 0 && <p className="muted">{t('integrations.deliveries.notTried')}</p>}
        <table className="lines">
          <tbody>
            {delivery.attempts.toReversed().map((attempt) => (
              <tr key={attempt.at}>
                <td className="digits">{dateTime(attempt.at)}</td>
                <td>{answerText(attempt, t)}</td>
                <td className="figure muted">
                  {t('integrations.deliveries.duration', { ms: attempt.duration_ms })}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {delivery.state === 'retrying' && (
          <p className="muted">{t('integrations.deliveries.nextAttempt', { at: delivery.due_at })}</p>
        )}
      </Section>
      <Section title={t('integrations.deliveries.body')}>
        <code className="integration-code">{JSON.stringify(JSON.parse(delivery.body), null, 2)}</code>
      </Section>
    </SidePanel>
  )
}
