import type { PrintJob } from '@core/printing/tables'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'

const TONES: Record<PrintJob['state'] | 'waiting', Tone> = {
  waiting: 'warn',
  queued: 'accent',
  sending: 'accent',
  sent: 'good',
  failed: 'bad',
  unknown: 'warn',
  saved: 'plain',
  dropped: 'plain',
}

export function JobStateBadge({ job }: { job: PrintJob }): ReactElement {
  const { t } = useTranslator()
  const state = job.state === 'queued' && job.printer_id === null ? 'waiting' : job.state
  return (
    <>
      <Badge tone={TONES[state]}>{t(`printing.states.${state}`)}</Badge>{' '}
      {job.sends > 1 && <Badge tone="plain">{t('printing.queue.reprints', { count: job.sends - 1 })}</Badge>}{' '}
      {job.problem && <span className="muted">{t(`printing.problems.${job.problem}`)}</span>}
    </>
  )
}
