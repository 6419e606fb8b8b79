import { Button, InputGroup } from '@blueprintjs/core'
import { Print } from '@blueprintjs/icons'
import type { BatchJob } from '@core/printing/batches'
import { wasHandedOver } from '@shared/carriers/order-news'
import { MISSING_VALUE } from '@shared/display'
import { memo, type ReactElement, useCallback, useEffect, useId, useRef, useState } from 'react'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge, DocumentNumber } from '../../ui/labels'
import { showWarning } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { useScan } from '../scanning/use-scan'
import { JobStateBadge } from './JobStateBadge'
import { KeyHint } from './KeyHint'

interface JobLineProps {
  job: BatchJob
  place: 'before' | 'first' | 'after'
  onChoose(label: number): void
}

const JobLine = memo(function JobLine({ job, place, onChoose }: JobLineProps): ReactElement {
  const { t } = useTranslator()
  const line = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (place === 'first') line.current?.scrollIntoView({ block: 'nearest' })
  }, [place])
  return (
    <button ref={line} type="button" className={`batch-job is-${place}`} onClick={() => onChoose(job.first)}>
      <b className="figure">{job.last > job.first ? `${job.first}–${job.last}` : job.first}</b>
      {job.display_id ? (
        <DocumentNumber number={job.display_id} />
      ) : (
        <span>{t(`printing.templates.${job.template}`)}</span>
      )}
      <span className="ellipsis">{job.bill_full_name || MISSING_VALUE}</span>
      <span className="ellipsis">
        {job.order_status !== null && wasHandedOver(job.order_status) ? (
          <Badge tone="plain">{t('printing.queue.hasLeft')}</Badge>
        ) : (
          <JobStateBadge job={job} />
        )}
      </span>
    </button>
  )
})

/** One batch's labels in the order that they print, and the way to go on from any of them. */
export function BatchPane({
  batch,
  printerName,
}: {
  batch: number
  printerName: string | null
}): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  const jobs = useRead('printing.batch', { batch }).data ?? []
  const resume = useAction('printing.resume')
  const hold = useAction('printing.hold')
  const [typed, setTyped] = useState<string>()
  const field = useRef<HTMLInputElement>(null)
  const choose = useCallback((label: number) => {
    setTyped(String(label))
    field.current?.focus()
  }, [])
  const total = jobs.at(-1)?.last ?? 0
  const left = jobs.filter((job) => job.state === 'sending' || (job.state === 'queued' && job.printer_id))
  const troubled = jobs.find((job) => job.state === 'failed' || job.state === 'unknown')
  const text = typed ?? String(troubled?.first ?? (total === 1 ? 1 : ''))
  const from = /^\d+$/.test(text.trim()) ? Number(text) : 0
  const first = jobs.find((job) => job.first <= from && from <= job.last)

  useScan(async (_code, scan) => {
    const { targets } = await call('scanners.identify', scan)
    const good = jobs.find((job) => targets.some((target) => target.id === job.order_id))
    if (!good) showWarning(t('printing.queue.notInBatch'))
    else if (good.last === total) showWarning(t('printing.queue.wasLast'))
    else choose(good.last + 1)
  })

  async function printFrom(is_alone: boolean): Promise<void> {
    const outcome = await resume.run({ batch, from, is_alone })
    if (outcome) setTyped(undefined)
    if (outcome?.dropped) showWarning(t('printing.banner.voidDropped', { count: outcome.dropped }))
  }

  function placeOf(job: BatchJob): JobLineProps['place'] {
    if (job === first) return 'first'
    return first && job.first > from ? 'after' : 'before'
  }

  const restText = first
    ? t('printing.queue.printRest', { from, total, count: total - from + 1 })
    : t('printing.queue.printOn')
  return (
    <div className="batch-pane">
      {left.length > 0 ? (
        <div className="batch-resume row" role="status">
          <b className="grow">
            {t('printing.queue.progress', { place: left[0]?.first, total, printer: printerName })}
          </b>
          <Button text={t('printing.banner.stop')} onClick={() => hold.run({})} />
        </div>
      ) : (
        <div className="batch-resume">
          {total > 1 && <p className="muted">{t('printing.queue.advice')}</p>}
          <div className="row">
            {total > 1 && (
              <>
                <label htmlFor={id}>{t('printing.queue.from')}</label>
                <InputGroup
                  id={id}
                  inputRef={field}
                  autoFocus
                  inputMode="numeric"
                  autoComplete="off"
                  value={text}
                  intent={text && !first ? 'danger' : 'none'}
                  onValueChange={(value) => setTyped(value)}
                  onKeyDown={(event) => {
                    if (event.key === 'Enter' && !event.repeat && first && !resume.isRunning)
                      void printFrom(false)
                  }}
                />
                <span className="muted">{t('printing.queue.ofTotal', { total })}</span>
              </>
            )}
            <span className="grow" />
            {first && first.first === first.last && from < total && (
              <Button
                text={t('printing.queue.printOne', { from })}
                disabled={resume.isRunning}
                onClick={() => printFrom(true)}
              />
            )}
            <Button
              intent="primary"
              icon={<Print />}
              text={total === 1 ? t('printing.banner.printAgain') : restText}
              endIcon={total > 1 ? <KeyHint keys="Enter" /> : undefined}
              disabled={!first}
              loading={resume.isRunning}
              onClick={() => printFrom(false)}
            />
          </div>
        </div>
      )}
      <div className="batch-jobs">
        {jobs.map((job) => (
          <JobLine key={job.id} job={job} place={placeOf(job)} onChoose={choose} />
        ))}
      </div>
    </div>
  )
}
