import { Button, type ButtonProps, Dialog, DialogBody } from '@blueprintjs/core'
import { Export } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { call, type InputOf } from '../../app/api'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { ProgressLine } from '../../ui/ProgressLine'
import { showFailure, showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'

type Kind =
  | 'countSheet'
  | 'countReview'
  | 'customers'
  | 'handover'
  | 'orders'
  | 'overdue'
  | 'packers'
  | 'products'
  | 'report'
  | 'goods'
  | 'goodsList'
  | 'away'
  | 'writeOffs'

interface ExportButtonProps<Chosen extends Kind> extends Pick<ButtonProps, 'intent' | 'disabled'> {
  kind: Chosen
  input(file: string): InputOf<`exports.${Chosen}`>
  text?: string
  /** Ends the file's name, in place of today's date. */
  subject?: string
}

/** Asks where to save, shows the export's progress, and says where it went. */
export function ExportButton<Chosen extends Kind>({
  kind,
  input,
  text,
  subject,
  ...look
}: ExportButtonProps<Chosen>): ReactElement {
  const { t } = useTranslator()
  const today = useToday()
  const exporting = useAction<`exports.${Kind}`>(`exports.${kind}`)

  async function save(): Promise<void> {
    const workbook = { name: t('exporting.kinds.xlsx'), extensions: ['xlsx'] }
    const csv = { name: t('exporting.kinds.csv'), extensions: ['csv'] }
    const file = await call('files.chooseTarget', {
      name: `${t(`exporting.fileNames.${kind}`)}-${subject ?? today}.xlsx`,
      // A report has several sheets, and CSV holds one.
      kinds: kind === 'report' || kind === 'packers' ? [workbook] : [workbook, csv],
    })
    const saved = file && (await exporting.run(input(file)))
    if (!saved) return
    showSuccess(t('exporting.saved', { name: saved.file.split(/[/\\]/).at(-1) }), {
      text: t('common.showInFolder'),
      onClick: () => call('files.reveal', { file: saved.file }).catch(showFailure),
    })
  }

  return (
    <>
      <Button
        {...look}
        icon={<Export />}
        text={text ?? t('exporting.button')}
        onClick={() => save().catch(showFailure)}
      />
      <Dialog
        isOpen={exporting.isRunning}
        title={t('exporting.title')}
        isCloseButtonShown={false}
        canOutsideClickClose={false}
        onClose={exporting.cancel}
      >
        <DialogBody>
          <ProgressLine progress={exporting.progress} onCancel={exporting.cancel} />
        </DialogBody>
      </Dialog>
    </>
  )
}
