import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import { Duplicate, Tick } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'

export function RecoveryCode({ code }: { code: string }): ReactElement {
  const { t } = useTranslator()
  const [isCopied, setIsCopied] = useState(false)
  return (
    <>
      <p className="account-text">{t('accounts.recovery.keep')}</p>
      <div className="recovery-code">
        <code>{code}</code>
        <Button
          variant="minimal"
          icon={isCopied ? <Tick /> : <Duplicate />}
          text={t(isCopied ? 'accounts.recovery.copied' : 'accounts.recovery.copy')}
          onClick={() => navigator.clipboard.writeText(code).then(() => setIsCopied(true), showFailure)}
        />
      </div>
    </>
  )
}

/** Only its button closes it, since the code is never shown again. */
export function RecoveryCodeDialog({ code, onClose }: { code: string; onClose(): void }): ReactElement {
  const { t } = useTranslator()
  return (
    <Dialog isOpen title={t('accounts.recovery.keepTitle')} isCloseButtonShown={false}>
      <DialogBody>
        <RecoveryCode code={code} />
      </DialogBody>
      <DialogFooter
        actions={<Button intent="primary" text={t('accounts.recovery.kept')} onClick={onClose} />}
      />
    </Dialog>
  )
}
