import { Button, Callout, DialogFooter, Spinner } from '@blueprintjs/core'
import { Print } from '@blueprintjs/icons'
import { sum } from '@shared/arithmetic'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { documentsIn, type PrintRequest } from '@shared/print-requests'
import { MAX_PRINTS_AT_ONCE } from '@shared/printing'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Dialog } from '../../ui/Dialog'
import { FormError } from '../../ui/form'
import { ProgressLine } from '../../ui/ProgressLine'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { Pager } from '../templates/Pager'
import { PaperPicture } from '../templates/PaperPicture'
import { SetUpButton } from './SetUpButton'
import { useSavePdf } from './use-save-pdf'

interface PreviewDialogProps {
  request: PrintRequest
  /** Heard once it has been queued or saved, before `onClose`. */
  onPrinted?(): void
  onClose(): void
}

export function PreviewDialog({ request, onPrinted, onClose }: PreviewDialogProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const [{ index, page }, setPlace] = useState({ index: 0, page: 0 })
  const { template } = request
  const documents = documentsIn(request)
  const shown = documents[index] ?? request
  // Never kept once it is off screen: the order may have changed by the next look.
  const preview = useQuery({
    queryKey: ['printing.preview', shown, page],
    queryFn: ({ signal }) => call('printing.preview', { request: shown, page }, { signal }),
    gcTime: 0,
    placeholderData: keepPreviousData,
    meta: { quiet: true },
  })
  const printers = useRead('printing.printers', {}).data
  const printer = printers?.find((candidate) => candidate.templates.includes(template))
  const print = useAction('printing.print')
  const pdf = useSavePdf()
  const { display_id: number = '', problem } = preview.data ?? {}
  const count = 'variations' in request ? sum(request.variations, (one) => one.count) : documents.length
  const isTooMany = 'order_ids' in request && request.order_ids.length > MAX_PRINTS_AT_ONCE

  const printButton = useRef<HTMLButtonElement>(null)
  // A stray Enter must not start hundreds of labels.
  const takesEnter = count === 1 && printer !== undefined
  const focusPrint = useCallback(() => {
    if (takesEnter) printButton.current?.focus()
  }, [takesEnter])
  useEffect(focusPrint, [focusPrint])

  function finish(): void {
    onPrinted?.()
    onClose()
  }

  async function printAll(): Promise<void> {
    if (!(await print.run(request))) return
    showSuccess(t('printing.queued', { count, printer: printer?.name }))
    finish()
  }

  async function saveAll(): Promise<void> {
    if (await pdf.save(request, number)) finish()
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
          ref={printButton}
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
    <Dialog
      isOpen
      title={t(`printing.templates.${template}`)}
      className="paper-dialog"
      autoFocus={!takesEnter}
      onOpening={focusPrint}
      onOpened={focusPrint}
      onClose={close}
    >
      {problem && (
        <Callout compact intent="warning">
          {t('templates.preview.usesDefault')} {t(problem.message_code, problem.params)}
        </Callout>
      )}
      <div className="paper-desk">
        {preview.data && (
          <PaperPicture
            picture={preview.data}
            alt={number ? t('templates.preview.picture', { number }) : t('templates.preview.document')}
          />
        )}
        {preview.isPending && <Spinner size={28} aria-label={t('printing.drawing')} />}
        {preview.error && <FormError message={failureText(toFailure(preview.error), translator)} />}
      </div>
      <div className="row paper-pagers">
        <Pager
          of="documents"
          index={index}
          count={documents.length}
          onTurn={(to) => setPlace({ index: to, page: 0 })}
        />
        <Pager
          of="pages"
          index={page}
          count={preview.data?.page_count ?? 0}
          onTurn={(to) => setPlace({ index, page: to })}
        />
      </div>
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
