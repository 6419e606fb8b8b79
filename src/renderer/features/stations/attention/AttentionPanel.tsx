import { Button } from '@blueprintjs/core'
import type { AttentionItem } from '@core/sync/entries'
import { reasonsText, whatWasDone } from '@shared/attention'
import { toFailure } from '@shared/failure'
import { type ReactElement, useState } from 'react'
import { useNavigate } from 'react-router'
import { useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { FormError } from '../../../ui/form'
import { Badge } from '../../../ui/labels'
import { SidePanel } from '../../../ui/SidePanel'
import { showSuccess, showWarning } from '../../../ui/toasts'
import { useAction } from '../../../ui/use-action'
import { canReenter, reenter } from './reenter'
import { Entered, Facts, Records } from './Subject'

const NUMBERS_SHOWN = 20
const TONES = { refused: 'bad', held: 'bad', flagged: 'warn', station: 'warn' } as const

export function OutcomeBadge({ item: { kind, state } }: { item: AttentionItem }): ReactElement {
  const { t } = useTranslator()
  if (state === 'open') return <Badge tone={TONES[kind]}>{t(`stations.attention.kinds.${kind}`)}</Badge>
  return (
    <Badge tone={state === 'retried' ? 'good' : 'plain'}>{t(`stations.attention.states.${state}`)}</Badge>
  )
}

interface AttentionPanelProps {
  item: AttentionItem
  stationName: string
  onOpen(id: string | undefined): void
}

export function AttentionPanel({ item, stationName, onOpen }: AttentionPanelProps): ReactElement {
  const translator = useTranslator()
  const { t, dateTime } = translator
  const navigate = useNavigate()
  const { id, kind, state, cause_id } = item
  const subject = useRead('attention.subject', { id }, { quiet: true }).data
  const retrying = useAction('attention.retry')
  const dismissing = useAction('attention.dismiss')
  const [problem, setProblem] = useState<string>()
  const [isAsking, setIsAsking] = useState(false)
  const mayDismiss = useMay(kind === 'held' ? 'admin' : 'member') && state === 'open'
  const title = whatWasDone(item, translator)
  const reasons = reasonsText(item, translator)
  const onFailure = (error: unknown): void =>
    setProblem(reasonsText({ reasons: [toFailure(error)] }, translator))
  const dismiss = (): Promise<unknown> => dismissing.run({ ids: [id] }, { onFailure })

  async function retry(): Promise<void> {
    setProblem(undefined)
    const outcome = await retrying.run({ id }, { onFailure })
    if (!outcome) return
    showSuccess(t('stations.attention.retried'))
    if (outcome.waiting > 0) showWarning(t('stations.attention.stillWaiting', { count: outcome.waiting }))
    onOpen(undefined)
  }

  const facts = [
    { label: t('stations.attention.time'), words: dateTime(item.at) },
    { label: t('stations.attention.who'), words: item.user_name },
    { label: t('stations.attention.station'), words: stationName },
    { label: t('stations.attention.number'), words: item.numbers.slice(0, NUMBERS_SHOWN).join(', ') },
  ]
  const footer = (mayDismiss || item.can_retry) && (
    <>
      {mayDismiss && (
        <Button
          intent={item.can_retry ? 'none' : 'primary'}
          text={t(item.can_retry ? 'stations.attention.dismiss' : 'stations.attention.checked')}
          onClick={() => (kind === 'held' ? setIsAsking(true) : dismiss())}
        />
      )}
      {canReenter(item) && (
        <Button text={t('stations.attention.reenter')} onClick={() => navigate(reenter(item))} />
      )}
      {item.can_retry && (
        <Button
          intent="primary"
          text={t('stations.attention.retry')}
          loading={retrying.isRunning}
          onClick={retry}
        />
      )}
    </>
  )
  const heading = (
    <>
      <h2 className="attention-title">{title}</h2>
      <OutcomeBadge item={item} />
    </>
  )
  return (
    <SidePanel label={title} heading={heading} footer={footer} onClose={() => onOpen(undefined)}>
      <div className={`notice tone-${state === 'open' ? TONES[kind] : 'plain'}`}>{reasons}</div>
      <FormError
        message={
          problem &&
          (problem === reasons
            ? t('stations.attention.sameAgain')
            : t('stations.attention.failedAgain', { problem }))
        }
      />
      <div className="attention-advice">
        {state === 'open'
          ? t(cause_id ? 'stations.attention.hasCause' : `stations.attention.advice.${kind}`)
          : t('stations.attention.resolved', {
              state: t(`stations.attention.states.${state}`),
              time: dateTime(item.resolved_at ?? item.at),
            })}
        {state === 'open' && cause_id && (
          <Button size="small" text={t('stations.attention.openCause')} onClick={() => onOpen(cause_id)} />
        )}
      </div>
      <Facts facts={facts} />
      {subject && <Records records={subject.records} />}
      {subject && <Entered item={item} subject={subject} />}
      {isAsking && (
        <Confirm
          question={t('stations.attention.dismissHeld')}
          action={t('stations.attention.dismiss')}
          onConfirm={dismiss}
          onClose={() => setIsAsking(false)}
        />
      )}
    </SidePanel>
  )
}
