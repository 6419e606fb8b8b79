import { Button, Dialog, DialogFooter, Spinner } from '@blueprintjs/core'
import { ChevronLeft, ChevronRight, Print } from '@blueprintjs/icons'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { documentsIn, type PrintRequest } from '@shared/print-requests'
import { MAX_PRINTS_AT_ONCE } from '@shared/printing'
import { useQuery } from '@tanstack/react-query'
import { type ReactElement, useState } from 'react'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormError } from '../../ui/form'
import { ProgressLine } from '../../ui/ProgressLine'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { SetUpButton } from './SetUpButton'
import { useSavePdf } from './use-save-pdf'
import './printing.css'

interface PreviewDialogProps {
  request: PrintRequest
  onClose(): void
}

function Pager({
  index,
  count,
  onTurn,
}: {
  index: number
  count: number
  onTurn(index: number): void
}): ReactElement {
  const { t } = useTranslator()
  return (
    <div className="row print-pager">
      <Button
        variant="minimal"
        icon={<ChevronLeft />}
        aria-label={t('templates.preview.previous')}
        disabled={index === 0}
        onClick={() => onTurn(index - 1)}
      />
      <span className="digits">{t('templates.preview.place', { place: index + 1, count })}</span>
      <Button
        variant="minimal"
        icon={<ChevronRight />}
        aria-label={t('templates.preview.next')}
        disabled={index === count - 1}
        onClick={() => onTurn(index + 1)}
      />
    </div>
  )
}

export function PreviewDialog({ request, onClose }: PreviewDialogProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const [index, setIndex] = useState(0)
  const { template } = request
  const documents = documentsIn(request)
  const shown = documents[index] ?? request
  // Never kept once it is off screen: the order may have changed by the next look.
  const preview = useQuery({
    queryKey: ['printing.preview', shown],
    queryFn: ({ signal }) => call('printing.preview', shown, { signal }),
    gcTime: 0,
    meta: { quiet: true },
  })
  const printers = useRead('printing.printers', {}).data
  const printer = printers?.find((candidate) => candidate.templates.includes(template))
  const print = useAction('printing.print')
  const pdf = useSavePdf()
  const count = documents.length
  const isTooMany = count > MAX_PRINTS_AT_ONCE

  async function printAll(): Promise<void> {
    if (!(await print.run(request))) return
    showSuccess(t('printing.queued', { count, printer: printer?.name }))
    onClose()
  }

  async function saveAll(): Promise<void> {
    if (await pdf.save(request, preview.data?.display_id ?? '')) onClose()
  }

  function close(): void {
    pdf.cancel()
    onClose()
  }

  const actions = (
    <>
      {printers && !printer && <SetUpButton />}
      <Button
        text={t('printing.savePdf')}
        intent={printer ? 'none' : 'primary'}
        disabled={isTooMany || !preview.data}
        onClick={saveAll}
      />
      {printer && (
        <Button
          intent="primary"
          // A stray Enter, such as a scanner's, must not start hundreds of labels.
          autoFocus={count === 1}
          icon={<Print />}
          text={t(count > 1 ? 'templates.preview.printMany' : 'printing.print', { count })}
          disabled={isTooMany}
          loading={print.isRunning}
          onClick={printAll}
        />
      )}
    </>
  )
  const destination = printer
    ? t('templates.preview.goesTo', { printer: printer.name })
    : t('printing.preview.noPrinter')

  return (
    <Dialog isOpen title={t(`printing.templates.${template}`)} className="print-preview" onClose={close}>
      <div className={`print-paper is-${template}`}>
        {preview.data && (
          <img
            src={preview.data.url}
            alt={t('templates.preview.picture', { number: preview.data.display_id })}
          />
        )}
        {preview.isPending && <Spinner size={28} aria-label={t('printing.drawing')} />}
        {preview.error && <FormError message={failureText(toFailure(preview.error), translator)} />}
      </div>
      {count > 1 && <Pager index={index} count={count} onTurn={setIndex} />}
      <DialogFooter actions={pdf.isRunning ? undefined : actions}>
        {pdf.isRunning && <ProgressLine progress={pdf.progress} onCancel={pdf.cancel} />}
        {!pdf.isRunning && isTooMany && (
          <span className="text-bad">{t('templates.preview.tooMany', { limit: MAX_PRINTS_AT_ONCE })}</span>
        )}
        {!pdf.isRunning && !isTooMany && printers && <span className="muted">{destination}</span>}
      </DialogFooter>
    </Dialog>
  )
}
