import './backups.css'
import { Button, DialogBody, DialogFooter } from '@blueprintjs/core'
import { type ReactElement, useState } from 'react'
import { call, type ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Dialog } from '../../ui/Dialog'
import { ProgressLine } from '../../ui/ProgressLine'
import { showFailure } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'

interface RestoreDialogProps {
  backup: ResultOf<'recovery.inspect'>
  replacesShop: boolean
  onClose(): void
}

/** The page is loaded afresh once the restored shop is in place. */
function RestoreDialog({ backup, replacesShop, onClose }: RestoreDialogProps): ReactElement {
  const { t, dateTime } = useTranslator()
  const restoring = useAction('recovery.restore')
  const { shop_name: shop, made_at, orders, file } = backup
  return (
    <Dialog
      isOpen
      title={t(restoring.isRunning ? 'backups.restore.running' : 'backups.restore.title')}
      isCloseButtonShown={false}
      onClose={restoring.isRunning ? undefined : onClose}
    >
      <DialogBody className="restore-summary">
        <p>
          <b>{t('backups.restore.summary', { shop, time: dateTime(made_at), orders })}</b>
        </p>
        {replacesShop && <p>{t('backups.restore.replaces')}</p>}
        <p className="muted">{t('backups.restore.numbers')}</p>
        {restoring.isRunning && <ProgressLine progress={restoring.progress} />}
      </DialogBody>
      <DialogFooter
        actions={
          <>
            <Button text={t('common.cancel')} onClick={restoring.isRunning ? restoring.cancel : onClose} />
            <Button
              intent={replacesShop ? 'danger' : 'primary'}
              text={t('backups.restore.action')}
              loading={restoring.isRunning}
              onClick={() => restoring.run({ file })}
            />
          </>
        }
      />
    </Dialog>
  )
}

interface Restorer {
  /** Says what is in a backup, and asks whether to restore it. */
  ask(file: string): Promise<void>
  chooseFile(): Promise<void>
  dialog: ReactElement | undefined
}

export function useRestore({ replacesShop }: { replacesShop: boolean }): Restorer {
  const { t } = useTranslator()
  const [backup, setBackup] = useState<ResultOf<'recovery.inspect'>>()
  const ask = (file: string): Promise<void> => call('recovery.inspect', { file }).then(setBackup, showFailure)
  return {
    ask,
    async chooseFile() {
      const kinds = [
        { name: t('backups.kind'), extensions: ['sampan', 'sqlite', 'bak'] },
        { name: t('backups.anyFile'), extensions: ['*'] },
      ]
      const file = (await call('files.choose', { kinds }).catch(showFailure))?.[0]
      if (file) await ask(file)
    },
    dialog: backup && (
      <RestoreDialog backup={backup} replacesShop={replacesShop} onClose={() => setBackup(undefined)} />
    ),
  }
}
