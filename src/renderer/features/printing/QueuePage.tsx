import { Checkbox } from '@blueprintjs/core'
import { Print } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Badge, DocumentNumber, type Tone } from '../../ui/labels'
import { Page } from '../../ui/Page'
import { ExportListButton } from '../exporting/ExportButton'
import { BatchPane } from './BatchPane'
import { SetUpButton } from './SetUpButton'
import './queue.css'

type Batch = ResultOf<'printing.batches'>[number]

/** The most urgent first. */
const STATES: ['unknown' | 'failed' | 'queued' | 'sent' | 'saved', Tone][] = [
  ['unknown', 'warn'],
  ['failed', 'bad'],
  ['queued', 'accent'],
  ['sent', 'good'],
  ['saved', 'plain'],
]

function BatchItem({
  batch,
  isChosen,
  onChoose,
}: {
  batch: Batch
  isChosen: boolean
  onChoose(): void
}): ReactElement {
  const { t, dateTime } = useTranslator()
  const [state, tone] = STATES.find(([name]) => batch[name] > 0) ?? (['dropped', 'plain'] as const)
  const document = t(`printing.templates.${batch.template}`)
  const isSeveral = batch.jobs > 1 && batch.display_id
  return (
    <button type="button" className="print-batch" aria-current={isChosen} onClick={onChoose}>
      <span className="row">
        <b className="grow ellipsis">
          {isSeveral ? t('printing.banner.several', { document, count: batch.jobs }) : document}
        </b>
        <Badge tone={tone}>{t(`printing.states.${state}`)}</Badge>
      </span>
      <span className="row muted">
        <span className="digits grow">{dateTime(batch.queued_at)}</span>
        {!isSeveral && batch.display_id && <DocumentNumber number={batch.display_id} />}
      </span>
    </button>
  )
}

export default function QueuePage(): ReactElement {
  const { t } = useTranslator()
  const [onlyLong, setOnlyLong] = useState(false)
  const [chosen, setChosen] = useState<number>()
  const batches = useRead('printing.batches', { only_long: onlyLong }, { keepPrevious: true }).data
  const shown =
    batches?.find(({ batch }) => batch === chosen) ??
    batches?.find(({ failed, unknown }) => failed + unknown > 0) ??
    batches?.[0]
  // A label that is printed meanwhile must not take the place of the batch that someone is reading.
  if (shown && shown.batch !== chosen) setChosen(shown.batch)
  return (
    <Page
      title={t('printing.queue.title')}
      actions={
        <>
          {shown && (
            <>
              <ExportListButton
                list="printing.batches"
                input={{ only_long: onlyLong }}
                title={t('printing.queue.title')}
              />
              <ExportListButton
                list="printing.batch"
                input={{ batch: shown.batch }}
                title={t('listColumns.titles.printBatch')}
                text={t('listColumns.exportBatch')}
              />
            </>
          )}
          <SetUpButton />
        </>
      }
    >
      {batches?.length === 0 && !onlyLong ? (
        <EmptyState
          icon={<Print />}
          title={t('printing.queue.emptyTitle')}
          hint={t('printing.queue.emptyHint')}
        />
      ) : (
        <div className="print-queue">
          <div className="print-batches">
            <Checkbox
              label={t('printing.queue.onlyLong')}
              checked={onlyLong}
              onChange={(event) => setOnlyLong(event.target.checked)}
            />
            {batches?.map((batch) => (
              <BatchItem
                key={batch.batch}
                batch={batch}
                isChosen={batch === shown}
                onChoose={() => setChosen(batch.batch)}
              />
            ))}
          </div>
          {shown && <BatchPane key={shown.batch} batch={shown.batch} printerName={shown.printer_name} />}
        </div>
      )}
    </Page>
  )
}
